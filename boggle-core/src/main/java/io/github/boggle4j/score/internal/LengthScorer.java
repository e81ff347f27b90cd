package io.github.boggle4j.score.internal;

import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.internal.Letters;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Scores by a word's length alone. Its {@code toString} is a stored format. */
public final class LengthScorer implements Scorer {
  /** The official table. */
  public static final LengthScorer OFFICIAL =
      new LengthScorer(new int[] {0, 0, 1, 1, 2, 3, 5, 11}, 0);

  /** The official table, then two points a letter. */
  public static final LengthScorer SUPER_BIG = new LengthScorer(OFFICIAL.table, 2);

  /** One point for any word. */
  public static final LengthScorer ONE_PER_WORD = new LengthScorer(new int[] {1}, 0);

  private final int[] table;
  private final int perLetterBeyond;

  private LengthScorer(int[] table, int perLetterBeyond) {
    this.table = table;
    this.perLetterBeyond = perLetterBeyond;
  }

  /** Returns a table whose last entry also serves longer words. */
  public static LengthScorer of(List<Integer> points) {
    if (points.isEmpty() || points.size() > Letters.MAX_WORD) {
      throw new IllegalArgumentException(
          "a table has 1 to " + Letters.MAX_WORD + " entries, not " + points.size());
    }
    return new LengthScorer(points.stream().mapToInt(Integer::intValue).toArray(), 0);
  }

  /** Returns the points of any word with so many letters. */
  public int pointsForLength(int letters) {
    if (letters <= table.length) {
      return letters == 0 ? 0 : table[letters - 1];
    }
    return perLetterBeyond > 0 ? perLetterBeyond * letters : table[table.length - 1];
  }

  @Override
  public int points(String word) {
    return pointsForLength(Letters.count(word));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LengthScorer that
        && perLetterBeyond == that.perLetterBeyond
        && Arrays.equals(table, that.table);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(table) + perLetterBeyond;
  }

  @Override
  public String toString() {
    if (equals(OFFICIAL) || equals(SUPER_BIG)) {
      return perLetterBeyond == 0 ? "official" : "super-big";
    }
    return Arrays.stream(table)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(",", "length:", ""));
  }
}
