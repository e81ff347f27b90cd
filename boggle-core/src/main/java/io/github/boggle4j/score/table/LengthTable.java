package io.github.boggle4j.score.table;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.text.internal.Letters;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Scores by a word's length alone. Its {@code toString} is a stored format. */
public abstract class LengthTable {

  /** The official points, by length from 1. */
  public static final List<Integer> OFFICIAL = List.of(0, 0, 1, 1, 2, 3, 5, 11);

  private final int[] table;
  private final int perLetterBeyond;

  /**
   * Takes the points by length from 1. Longer words get the last entry, or else points a letter.
   */
  protected LengthTable(List<Integer> points, int perLetterBeyond) {
    if (points.isEmpty() || points.size() > Letters.MAX_WORD) {
      throw new IllegalArgumentException(
          "a table has 1 to " + Letters.MAX_WORD + " entries, not " + points.size());
    }
    this.table = new int[points.size()];
    for (int i = 0; i < table.length; i++) {
      table[i] = points.get(i);
    }
    this.perLetterBeyond = perLetterBeyond;
  }

  /** Returns the points of any word with so many letters. */
  public int pointsForLength(int letters) {
    if (letters <= table.length) {
      return letters == 0 ? 0 : table[letters - 1];
    }
    return perLetterBeyond > 0 ? perLetterBeyond * letters : table[table.length - 1];
  }

  /** Returns the points of a folded word. */
  public int points(String word) {
    return pointsForLength(Letters.count(word));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LengthTable that
        && perLetterBeyond == that.perLetterBeyond
        && Arrays.equals(table, that.table);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(table) + perLetterBeyond;
  }

  @Override
  public String toString() {
    if (Arrays.stream(table).boxed().collect(toList()).equals(OFFICIAL)) {
      return perLetterBeyond == 0 ? "official" : "super-big";
    }
    return Arrays.stream(table)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(",", "length:", ""));
  }
}
