package io.github.boggle4j.examples.desktop.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.board.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The boards that the player has uncovered, in a file with a line for each round. It is only ever
 * added to, so two windows need no lock. If it fails, the boards of this run are still known.
 */
public final class PlayedBoards {
  private static final String LOSS = "Played boards are not being noted";
  private static final String FORMAT = "boggle4j played-boards ";
  private static final String HEADER = FORMAT + 1;

  private final Path file;
  private final Disk disk;
  private final Map<String, Integer> known = new HashMap<>();

  PlayedBoards(Path file, Disk disk) {
    this.file = file;
    this.disk = disk;
  }

  /** Returns how many rounds showed these tiles, whatever their premiums and rule for diagonals. */
  public int count(Board board) {
    String tiles = tiles(board.toString());
    long stored =
        disk.read(LOSS, this::lines, List.<String>of()).stream()
            .filter(line -> tiles(line).equals(tiles))
            .count();
    return Math.max((int) stored, known.getOrDefault(tiles, 0));
  }

  /** Strips the parenthesised parts of a board's text, leaving only the tiles. */
  private static String tiles(String board) {
    return board.replaceAll(" ?\\(.*?\\)", "");
  }

  public void add(Board board) {
    known.put(tiles(board.toString()), count(board) + 1);
    disk.write(
        LOSS,
        () -> {
          String text = (lines().isEmpty() ? HEADER + "\n" : "") + board + "\n";
          Files.createDirectories(file.toAbsolutePath().getParent());
          Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        });
  }

  private List<String> lines() throws IOException {
    List<String> lines =
        Files.exists(file)
            ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
            : List.of();
    if (!lines.isEmpty() && lines.get(0).startsWith(FORMAT) && !lines.get(0).equals(HEADER)) {
      throw new IOException(file + " is from a newer release; it is left untouched");
    }
    return lines;
  }
}
