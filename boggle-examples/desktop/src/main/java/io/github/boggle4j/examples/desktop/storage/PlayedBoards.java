package io.github.boggle4j.examples.desktop.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.board.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;

/**
 * A file with a line for each round that was begun: its board. It is only ever added to, so two
 * windows need no lock.
 */
final class PlayedBoards {
  private static final String FORMAT = "boggle4j played-boards ";
  private static final String HEADER = FORMAT + 1;

  private final Path file;

  PlayedBoards(Path file) {
    this.file = file;
  }

  int count(Board board) throws IOException {
    return Collections.frequency(lines(), board.toString());
  }

  void add(Board board) throws IOException {
    String text = (lines().isEmpty() ? HEADER + "\n" : "") + board + "\n";
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private List<String> lines() throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
    if (!lines.isEmpty() && lines.get(0).startsWith(FORMAT) && !lines.get(0).equals(HEADER)) {
      throw new IOException(file + " is from a newer release; it is left untouched");
    }
    return lines;
  }
}
