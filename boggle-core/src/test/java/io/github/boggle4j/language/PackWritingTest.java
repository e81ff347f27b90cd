package io.github.boggle4j.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackWritingTest {
  @Test
  void threadsThatWriteOnePackAllSucceed(@TempDir Path shared) throws Exception {
    Path file = shared.resolve("xx.pack");
    Language language = Fixtures.language("xx", "cat dog");
    List<Integer> sizes =
        Fixtures.inParallel(
            4,
            thread -> {
              try {
                for (int write = 0; write < 20; write++) {
                  language.write(file);
                }
                return Language.read(file).dictionary().size();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    assertThat(sizes).containsExactly(2, 2, 2, 2);
    assertThat(shared.toFile().list()).containsExactly("xx.pack");
  }

  private static final Language OLD = Language.of("old", WordList.of(List.of("cat")));
  private static final Language NEW = Language.of("new", WordList.of(List.of("dog")));

  @TempDir Path folder;

  @Test
  void theOldPackIsNeverWrittenInto() throws IOException {
    Path file = folder.resolve("my.pack");
    OLD.write(file);
    Path sameBytes = Files.createLink(folder.resolve("same-bytes"), file);
    NEW.write(file);
    assertThat(Language.read(sameBytes).id()).isEqualTo("old");
    assertThat(Language.read(file).id()).isEqualTo("new");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkAndTheModeStay() throws IOException {
    Path file = folder.resolve("my.pack");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
    OLD.write(link);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    NEW.write(link);
    assertThat(link).isSymbolicLink();
    assertThat(Language.read(file).id()).isEqualTo("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void aKilledWritersDraftGoesAndTheUsersFilesStay() throws IOException {
    Files.writeString(folder.resolve("my.pack.89abcdef01234567.new"), "half");
    Files.writeString(folder.resolve("my.pack.new"), "mine");
    NEW.write(folder.resolve("my.pack"));
    assertThat(folder.toFile().list()).containsOnly("my.pack", "my.pack.new");
    assertThat(folder.resolve("my.pack.new")).hasContent("mine");
  }

  @Test
  void aFailureNamesTheFile() {
    Path file = folder.resolve("absent/my.pack");
    assertThatIOException()
        .isThrownBy(() -> NEW.write(file))
        .withMessageStartingWith("cannot write " + file);
  }
}
