package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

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

  /** One way to spell a word: the cells, and what each is read as. */
  record Way(List<Cell> cells, List<String> readings) {}

  public static List<List<Cell>> paths(Board board, String word) {
    return ways(board, word).stream().map(Way::cells).distinct().toList();
  }

  static List<Way> ways(Board board, String word) {
    List<Way> ways = new ArrayList<>();
    trace(board, board.cells(), word, new Way(new ArrayList<>(), new ArrayList<>()), ways);
    return ways;
  }

  private static void trace(Board board, List<Cell> cells, String rest, Way way, List<Way> ways) {
    List<Cell> path = way.cells;
    if (rest.isEmpty()) {
      ways.add(new Way(List.copyOf(path), List.copyOf(way.readings)));
      return;
    }
    for (Cell cell : cells) {
      if (path.contains(cell)
          || !(path.isEmpty() || touch(board, path.get(path.size() - 1), cell))) {
        continue;
      }
      for (String letters : readings(board.tile(cell), rest, path.isEmpty())) {
        path.add(cell);
        way.readings.add(letters);
        trace(board, cells, rest.substring(letters.length()), way, ways);
        way.readings.remove(path.size() - 1);
        path.remove(path.size() - 1);
      }
    }
  }

  private static List<String> readings(Tile tile, String rest, boolean isFirst) {
    boolean isLast = rest.equals(tile.letters());
    List<String> readings =
        switch (tile.kind()) {
          case BLANK ->
              Character.isLetter(rest.codePointAt(0)) ? letters(rest).subList(0, 1) : List.of();
          case PREFIX -> isFirst && !isLast ? tile.alternatives() : List.of();
          case SUFFIX -> isLast && !isFirst ? tile.alternatives() : List.of();
          default -> tile.alternatives();
        };
    return readings.stream().filter(rest::startsWith).toList();
  }

  private static boolean touch(Board board, Cell one, Cell other) {
    int down = Math.abs(one.row() - other.row());
    int across = Math.abs(one.column() - other.column());
    return (board.hasDiagonals() ? Math.max(down, across) : down + across) == 1;
  }

  /** Scores a way from the value of each letter or, if there are none, of the whole word. */
  static int points(Board board, Way way, Map<String, Integer> values, int wordValue) {
    int sum = wordValue;
    int times = 1;
    for (int i = 0; i < way.cells.size(); i++) {
      Tile tile = board.tile(way.cells.get(i));
      String premium = board.premium(way.cells.get(i)).map(Premium::toString).orElse("--");
      int factor = "-DT".indexOf(premium.charAt(0)) + 1;
      int ofLetters =
          letters(way.readings.get(i)).stream()
              .mapToInt(letter -> values.getOrDefault(letter, 0))
              .sum();
      int worth =
          values.isEmpty()
              ? 0
              : tile.value().orElse(tile.kind() == Tile.Kind.BLANK ? 0 : ofLetters);
      sum += premium.endsWith("L") ? worth * factor : worth;
      times *= premium.endsWith("W") ? factor : 1;
    }
    return sum * times;
  }
}
