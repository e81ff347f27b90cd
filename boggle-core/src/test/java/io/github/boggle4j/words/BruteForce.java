package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;

/** A solver too simple to be wrong: it tries to trace each word of the list. */
public final class BruteForce {
  private BruteForce() {}

  public static List<String> solve(
      Board board, Collection<String> words, int minLength, int maxLength) {
    return words.stream()
        .filter(word -> letters(word).size() >= minLength && letters(word).size() <= maxLength)
        .filter(word -> !paths(board, word).isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns a word's letters, each with its combining marks. */
  static List<String> letters(String word) {
    return List.of(word.split("(?<=.)(?=[\\p{L}])", -1));
  }

  public static List<List<Cell>> paths(Board board, String word) {
    List<List<Cell>> paths = new ArrayList<>();
    trace(board, board.cells(), word, new ArrayList<>(), paths);
    return paths;
  }

  private static void trace(
      Board board, List<Cell> cells, String rest, List<Cell> path, List<List<Cell>> paths) {
    if (rest.isEmpty()) {
      paths.add(List.copyOf(path));
      return;
    }
    for (Cell cell : cells) {
      String letters = board.tile(cell).letters();
      if (!letters.isEmpty()
          && rest.startsWith(letters)
          && !path.contains(cell)
          && (path.isEmpty() || touch(board, path.get(path.size() - 1), cell))) {
        path.add(cell);
        trace(board, cells, rest.substring(letters.length()), path, paths);
        path.remove(path.size() - 1);
      }
    }
  }

  private static boolean touch(Board board, Cell one, Cell other) {
    int down = Math.abs(one.row() - other.row());
    int across = Math.abs(one.column() - other.column());
    return (board.hasDiagonals() ? Math.max(down, across) : down + across) == 1;
  }

  /** Scores a path from the value of each letter, or of the whole word. */
  static int points(
      Board board, List<Cell> path, ToIntFunction<String> letterValue, int wordValue) {
    int sum = wordValue;
    int times = 1;
    for (Cell cell : path) {
      String premium = board.premium(cell).map(Premium::toString).orElse("--");
      int factor = "-DT".indexOf(premium.charAt(0)) + 1;
      int tile = letters(board.tile(cell).letters()).stream().mapToInt(letterValue).sum();
      sum += premium.endsWith("L") ? tile * factor : tile;
      times *= premium.endsWith("W") ? factor : 1;
    }
    return sum * times;
  }
}
