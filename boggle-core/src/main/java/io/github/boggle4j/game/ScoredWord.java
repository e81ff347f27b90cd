package io.github.boggle4j.game;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.table.Points;
import io.github.boggle4j.words.English;
import java.util.Collection;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A word on a board, with its points and a path that spells it.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class ScoredWord {
  private final String word;
  private final int points;
  private final TilePath path;

  ScoredWord(String word, int points, TilePath path) {
    this.word = word;
    this.points = points;
    this.path = path;
  }

  static int total(Collection<ScoredWord> words) {
    long total = 0;
    for (ScoredWord word : words) {
      total += word.points;
    }
    return Points.toInt(total);
  }

  /** Returns {@link #commonFirst(Predicate)} for English. */
  public static Comparator<ScoredWord> commonFirst() {
    return commonFirst(English::isCommon);
  }

  /**
   * Returns the order in which missed words are best shown: common ones first, then by most points,
   * then by spelling.
   *
   * @param isCommon usually {@code challenge::isCommon}
   * @return the order
   */
  public static Comparator<ScoredWord> commonFirst(Predicate<String> isCommon) {
    return Comparator.comparing((ScoredWord scored) -> !isCommon.test(scored.word))
        .thenComparing(ScoredWord::points, Comparator.reverseOrder())
        .thenComparing(ScoredWord::word);
  }

  /** Returns the word, folded and in lower case. */
  public String word() {
    return word;
  }

  /** Returns the points. */
  public int points() {
    return points;
  }

  /** Returns the path. */
  public TilePath path() {
    return path;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof ScoredWord that
        && word.equals(that.word)
        && points == that.points
        && path.equals(that.path);
  }

  @Override
  public int hashCode() {
    return Objects.hash(word, points, path);
  }

  @Override
  public String toString() {
    return word + " (" + points + ")";
  }
}
