package io.github.boggle4j.examples.desktop.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
  private final Path home = Path.of("home").toAbsolutePath();

  @Test
  void eachPlatformHasItsUsualFolder() {
    assertThat(DataFolder.of("Linux", home, Map.of()))
        .isEqualTo(home.resolve(".local/share/boggle4j"));
    assertThat(DataFolder.of("Mac OS X", home, Map.of()))
        .isEqualTo(home.resolve("Library/Application Support/boggle4j"));
    assertThat(DataFolder.of("Windows 11", home, Map.of("APPDATA", home.toString())))
        .isEqualTo(home.resolve("boggle4j"));
  }

  @Test
  void xdgDataHomeCountsOnlyIfAbsolute() {
    assertThat(DataFolder.of("Linux", home, Map.of("XDG_DATA_HOME", home.toString())))
        .isEqualTo(home.resolve("boggle4j"));
    assertThat(DataFolder.of("Linux", home, Map.of("XDG_DATA_HOME", "data")))
        .isEqualTo(home.resolve(".local/share/boggle4j"));
  }
}
