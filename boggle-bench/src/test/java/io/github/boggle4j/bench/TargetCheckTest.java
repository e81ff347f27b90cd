package io.github.boggle4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

class TargetCheckTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"0, 1, FAIL", "Infinity, 0, PASS"})
  void theExitStatusFollowsTheTargets(double targetMillis, int status, String verdict)
      throws Exception {
    Path words =
        Files.write(folder.resolve("words.txt"), List.of("tea", "eat", "toe", "note", "stone"));
    Options brief =
        new OptionsBuilder()
            .forks(0)
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(TimeValue.milliseconds(20))
            .param("words", words.toString())
            .param("boards", "4x4")
            .build();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream log = new ByteArrayOutputStream();

    assertThat(
            TargetCheck.run(
                brief,
                Map.of("4x4", targetMillis),
                new PrintStream(out, true, UTF_8),
                new PrintStream(log, true, UTF_8)))
        .isEqualTo(status);
    assertThat(out.toString(UTF_8).lines().filter(line -> line.endsWith(verdict))).hasSize(6);
    // Three lines of heading, a line for each row, and the verdict.
    assertThat(out.toString(UTF_8).split("\n", -1)).hasSize(3 + 8 + 1 + 1);
    assertThat(out.toString(UTF_8))
        .contains("\rMeasuring row 8: 4x4")
        .doesNotContain("JMH version");
    assertThat(log.toString(UTF_8)).contains("JMH version");
  }
}
