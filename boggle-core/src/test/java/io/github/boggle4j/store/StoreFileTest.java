package io.github.boggle4j.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.files.FileReplacer;
import io.github.boggle4j.language.Language;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the stores do when the file system is in their way. */
class StoreFileTest {
  @TempDir Path folder;

  private static BestScores open(Path file) {
    return BestScores.inFile(file, notice -> {});
  }

  /** A loop of links stops root too, which no mode does. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFolderThatCannotBeEnteredDoesNotLookEmpty() throws IOException {
    Path file =
        Files.createSymbolicLink(folder.resolve("loop"), folder.resolve("loop"))
            .resolve("best.txt");
    assertThatIOException()
        .isThrownBy(() -> open(file).all(Language.english()))
        .withMessageStartingWith("cannot read " + file);
    assertThatIOException()
        .isThrownBy(RoundStore.inFile(file, notice -> {})::load)
        .withMessageStartingWith("cannot read " + file);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFailedWriteNamesTheFileAndLeavesNothingBehind() throws Exception {
    Path file = folder.resolve("best.txt");
    String scores =
        IntStream.range(0, 2000)
            .mapToObj(i -> "mode" + i + "\t1\n")
            .collect(Collectors.joining("", "boggle4j best-scores 1\n", "end\n"));
    Files.writeString(file, scores);
    ProcessBuilder writer = Fixtures.jvm("64m", BestScoresTest.class, file.toString(), "new", "1");
    writer.command().add(1, "-XX:-UsePerfData");
    writer.command().addAll(0, List.of("sh", "-c", "ulimit -f 4; exec \"$@\"", "sh"));
    assertThat(new String(writer.start().getInputStream().readAllBytes(), UTF_8))
        .contains("cannot write " + file + ": ");
    assertThat(file).hasContent(scores);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("best.txt", "best.txt.lock");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-"})
  @DisabledOnOs(OS.WINDOWS)
  void aWriteKeepsTheFilesMode(String mode) throws IOException {
    Path file = folder.resolve("best.txt");
    open(file).submit(GameMode.BIG, Language.english(), 1);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    open(file).submit(GameMode.BIG, Language.english(), 2);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  void aRenameIsRetriedButNotForEver() throws IOException {
    AtomicInteger attempts = new AtomicInteger();
    FileReplacer.retry(
        () -> {
          if (attempts.incrementAndGet() < 3) {
            throw new AccessDeniedException("in use");
          }
        });
    assertThat(attempts).hasValue(3);
    assertThatIOException()
        .isThrownBy(
            () ->
                FileReplacer.retry(
                    () -> {
                      throw new AccessDeniedException("in use");
                    }));
  }

  @Test
  void aReaderWaitsForTheWriterInAnotherProcess() throws Exception {
    Path file = folder.resolve("best.txt");
    open(file).submit(GameMode.BIG, Language.english(), 1);
    Process reader;
    try (FileChannel lock =
        FileChannel.open(folder.resolve("best.txt.lock"), StandardOpenOption.WRITE)) {
      lock.lock();
      reader = Fixtures.jvm("64m", StoreFileTest.class, file.toString()).start();
      assertThat(reader.inputReader(UTF_8).readLine()).isEqualTo("reading");
      assertThat(reader.waitFor(1, TimeUnit.SECONDS)).isFalse();
      Files.writeString(file, "boggle4j best-scores 1\nbig\t2\nend\n");
    }
    assertThat(reader.inputReader(UTF_8).readLine()).isEqualTo("{big=2}");
  }

  public static void main(String[] args) throws IOException {
    BestScores scores = open(Path.of(args[0]));
    System.out.println("reading");
    System.out.println(scores.all(Language.english()));
  }
}
