package io.github.boggle4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps META-INF/licenses/INDEX.txt in step with what is shaded into boggle.jar. */
class LicenceIndexTest {
  private static final URI INDEX = URI.create("/META-INF/licenses/INDEX.txt");
  private static final Pattern LISTED_BY_MAVEN = Pattern.compile("([\\w.-]+:[\\w.-]+):jar:");

  @Test
  void theIndexNamesExactlyTheShadedDependencies() throws IOException {
    List<String> shaded =
        LISTED_BY_MAVEN
            .matcher(read("/shaded-dependencies.txt"))
            .results()
            .map(match -> match.group(1))
            .distinct()
            .toList();
    assertThat(entries().map(entry -> entry[0]))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(shaded);
  }

  @Test
  void everyTextThatItNamesIsThere() throws IOException {
    for (String file : entries().flatMap(entry -> Stream.of(entry[2].split(" "))).toList()) {
      assertThat(read(INDEX.resolve(file).getPath())).as(file).isNotBlank();
    }
  }

  private static Stream<String[]> entries() throws IOException {
    return read(INDEX.getPath())
        .lines()
        .filter(line -> line.contains(" | "))
        .map(line -> line.split(" \\| "));
  }

  private static String read(String resource) throws IOException {
    try (InputStream in = LicenceIndexTest.class.getResourceAsStream(resource)) {
      assertThat(in).as(resource).isNotNull();
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
