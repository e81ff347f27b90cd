package io.github.boggle4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A sample that no test reads would hold no release to anything. Each test that reads one leaves a
 * copy in its module's target/samples-read, so CI runs this after all the others.
 */
class StoredSamplesTest {
  @Test
  void aTestHasReadEveryStoredSample() throws IOException {
    assertThat(namesIn("stored")).isNotEmpty().isSubsetOf(namesIn("samples-read"));
  }

  private static List<String> namesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      return files
          .filter(file -> Files.isRegularFile(file) && file.getParent().endsWith(folder))
          .map(file -> file.getFileName().toString())
          .toList();
    }
  }
}
