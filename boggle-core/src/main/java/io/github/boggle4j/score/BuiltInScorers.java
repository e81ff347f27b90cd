package io.github.boggle4j.score;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.table.LengthTable;
import io.github.boggle4j.score.table.LetterValues;
import io.github.boggle4j.score.table.Points;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The scorers that {@link Scorer}'s factories return. */
final class BuiltInScorers {
  static final Scorer OFFICIAL = new ByLength(LengthTable.OFFICIAL, 0);
  static final Scorer SUPER_BIG = new ByLength(LengthTable.OFFICIAL, 2);
  static final Scorer ONE_PER_WORD = new ByLength(List.of(1), 0);

  private BuiltInScorers() {}

  /** Multiplies points by the word premiums along a path. */
  static int withWordPremiums(long points, TilePath path) {
    int total = Points.toInt(points);
    if (path.board().hasPremiums()) {
      for (Cell cell : path.cells()) {
        Premium premium = path.board().premium(cell).orElse(null);
        total = premium == null ? total : Points.toInt((long) total * premium.wordMultiplier());
      }
    }
    return total;
  }

  static final class ByLength extends LengthTable implements Scorer {
    ByLength(List<Integer> points, int perLetterBeyond) {
      super(points, perLetterBeyond);
    }
  }

  static final class ByLetters extends LetterValues implements Scorer {
    static final Scorer ENGLISH =
        of(Map.of("aeilnorstu", 1, "dg", 2, "bcmp", 3, "fhvwy", 4, "k", 5, "jx", 8, "qz", 10));

    /** Any points but 0 overflow with this factor, and a long still holds the product. */
    private static final long BEYOND_INT = (1L << 31) + 1;

    ByLetters(Map<String, Integer> values) {
      super(values);
    }

    private static Scorer of(Map<String, Integer> valueByLetters) {
      Map<String, Integer> values = new HashMap<>();
      valueByLetters.forEach(
          (letters, value) ->
              letters.chars().forEach(letter -> values.put(String.valueOf((char) letter), value)));
      return new ByLetters(values);
    }

    @Override
    public int pointsAlong(String word, TilePath path) {
      long points = sum(word);
      long factor = 1;
      Board board = path.board();
      List<Cell> cells = board.hasPremiums() ? path.cells() : List.of();
      for (int i = 0; i < cells.size(); i++) {
        Cell cell = cells.get(i);
        Premium premium = board.premium(cell).orElse(null);
        if (premium != null) {
          points += (premium.letterMultiplier() - 1) * sum(board.tile(cell).letters());
          factor = Math.min(factor * premium.wordMultiplier(), BEYOND_INT);
        }
      }
      return Points.toInt(Points.toInt(points) * factor);
    }
  }
}
