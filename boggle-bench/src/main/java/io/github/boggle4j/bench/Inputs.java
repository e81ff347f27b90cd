package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.BoardLines;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.HashSetDictionary;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The words and boards that a benchmark's parameters name. */
final class Inputs {
  static final String ENGLISH = "english";

  private static final int ROLLED_BOARDS = 10_000;
  private static final long SEED = 1;

  private Inputs() {}

  /** Takes {@code english} or a file. */
  static WordList words(String name) throws IOException {
    return name.equals(ENGLISH) ? English.dictionary().toWordList() : WordList.read(Path.of(name));
  }

  /** Takes {@code trie} or {@code hashset}. */
  static PrefixDictionary dictionary(String kind, WordList words) {
    return switch (kind) {
      case "trie" -> TrieDictionary.of(words);
      case "hashset" -> HashSetDictionary.of(words);
      default ->
          throw new IllegalArgumentException("the dictionary is trie or hashset, not " + kind);
    };
  }

  /** Takes {@code 4x4}, {@code 5x5}, {@code 6x6}, or a file with one board a line. */
  static List<Board> boards(String name) throws IOException {
    return switch (name) {
      case "4x4" -> rolled(DiceSet.ENGLISH_1987);
      case "5x5" -> rolled(DiceSet.BIG_1979);
      case "6x6" -> rolled(DiceSet.SUPER_BIG);
      default -> read(Path.of(name));
    };
  }

  private static List<Board> rolled(DiceSet dice) {
    return dice.rolls(SEED).limit(ROLLED_BOARDS).toList();
  }

  private static List<Board> read(Path file) throws IOException {
    List<Board> boards = new ArrayList<>();
    try (BoardLines lines = BoardLines.open(file, Notation.standard())) {
      for (Optional<BoardLines.Line> line = lines.next(); line.isPresent(); line = lines.next()) {
        boards.add(line.get().board());
      }
    }
    if (boards.isEmpty()) {
      throw new IOException(file + ": no boards");
    }
    return boards;
  }
}
