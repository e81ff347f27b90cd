package io.github.boggle4j.internal.scoring;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.score.Scorer;
import java.util.List;

/**
 * Scores by a word's length alone. Its {@code toString} is a stored format.
 *
 * @param table the points by length, from 1
 * @param perLetterBeyond the points a letter of longer words, or 0 to give them the last entry
 */
public record LengthTable(List<Integer> table, int perLetterBeyond) implements Scorer {
  public static final LengthTable OFFICIAL = new LengthTable(List.of(0, 0, 1, 1, 2, 3, 5, 11), 0);
  public static final LengthTable SUPER_BIG = new LengthTable(OFFICIAL.table, 2);

  /** Copies the table, and checks its size. */
  public LengthTable {
    if (table.isEmpty() || table.size() > Letters.MAX_WORD) {
      throw new IllegalArgumentException(
          "a table has 1 to " + Letters.MAX_WORD + " entries, not " + table.size());
    }
    table = List.copyOf(table);
  }

  /** Returns the points of any word of the given length. */
  public int pointsForLength(int letters) {
    if (letters > table.size() && perLetterBeyond > 0) {
      return perLetterBeyond * letters;
    }
    return letters == 0 ? 0 : table.get(Math.min(letters, table.size()) - 1);
  }

  @Override
  public int points(String word) {
    return pointsForLength(Letters.count(word));
  }

  String entries() {
    return table.stream().map(String::valueOf).collect(joining(","));
  }

  @Override
  public String toString() {
    return equals(OFFICIAL) ? "official" : equals(SUPER_BIG) ? "super-big" : "length:" + entries();
  }
}
