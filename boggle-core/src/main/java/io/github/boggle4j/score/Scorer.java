package io.github.boggle4j.score;

import io.github.boggle4j.score.internal.LengthScorer;
import io.github.boggle4j.score.internal.LetterScorer;
import java.util.List;
import java.util.Map;

/**
 * Gives the points of a word, which arrives folded, in lower case.
 *
 * <p>Any function will do, if it always gives a word the same points and is safe for the threads
 * that use it. Scorers that look only at a word's length let a solver score a board without
 * spelling its words, which is the fastest path.
 */
@FunctionalInterface
public interface Scorer {
  /** Returns the points of a folded word. */
  int points(String word);

  /**
   * Returns the official table: 1 point for 3 or 4 letters, then 2, 3, 5, and 11 from 8 letters on.
   */
  static Scorer official() {
    return LengthScorer.OFFICIAL;
  }

  /**
   * Returns the table of Super Big Boggle: the official one to 8 letters, then 2 points a letter.
   */
  static Scorer superBig() {
    return LengthScorer.SUPER_BIG;
  }

  /** Returns a scorer that gives each word 1 point, so that a score is a count of words. */
  static Scorer onePerWord() {
    return LengthScorer.ONE_PER_WORD;
  }

  /**
   * Returns a table of one's own: the points for 1 letter, 2 letters and so on. Longer words get
   * the last entry.
   *
   * @throws IllegalArgumentException unless there are 1 to 128 entries
   */
  static Scorer byLength(List<Integer> points) {
    return LengthScorer.of(points);
  }

  /**
   * Returns a scorer that adds up the values of a word's letters. A letter without a value is worth
   * 0.
   *
   * @throws IllegalArgumentException if a key is not one letter, or two keys are the same letter
   */
  static Scorer letterValues(Map<String, Integer> values) {
    return new LetterScorer(values);
  }
}
