package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A solver too simple to be wrong: it tries to trace each word of the list. */
final class BruteForce {
  private BruteForce() {}

  static List<String> solve(Board board, Collection<String> words, int minLength, int maxLength) {
    return words.stream()
        .filter(
            word ->
                word.codePoints().count() >= minLength && word.codePoints().count() <= maxLength)
        .filter(word -> !paths(board, word).isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  static List<List<Cell>> paths(Board board, String word) {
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
      Cell last = path.isEmpty() ? cell : path.get(path.size() - 1);
      if (!letters.isEmpty()
          && rest.startsWith(letters)
          && !path.contains(cell)
          && Math.abs(last.row() - cell.row()) <= 1
          && Math.abs(last.column() - cell.column()) <= 1) {
        path.add(cell);
        trace(board, cells, rest.substring(letters.length()), path, paths);
        path.remove(path.size() - 1);
      }
    }
  }
}
