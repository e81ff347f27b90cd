package io.github.boggle4j.store;

import io.github.boggle4j.internal.files.FileReplacer;
import java.io.IOException;
import java.nio.file.Path;

/** Writes a file of your own, such as a game's settings, as safely as the stores write theirs. */
public final class AtomicFile {
  private AtomicFile() {}

  /**
   * Makes or replaces a file. Whatever goes wrong, it is the old one or the new one, whole.
   *
   * @throws IOException if it cannot be written; the message names the file and the cause
   */
  public static void write(Path file, byte[] content) throws IOException {
    FileReplacer.write(file, content);
  }
}
