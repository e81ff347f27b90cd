package io.github.boggle4j.score;

import io.github.boggle4j.internal.scoring.LengthTable;
import io.github.boggle4j.internal.scoring.LetterValues;
import io.github.boggle4j.internal.scoring.ThemeWords;
import io.github.boggle4j.internal.scoring.WithBonus;
import io.github.boggle4j.text.Folding;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Says how many points a word is worth. Use a built-in scorer or a lambda:
 *
 * <pre>{@code
 * Solver solver = Solver.of(English.dictionary()).withScorer(Scorer.englishLetters());
 * GameMode mode = GameMode.CLASSIC.withName("doubles").withScorer(word -> 2 * word.length());
 * }</pre>
 *
 * <p>Your own scorer must always give a word the same points, and be safe for the threads that use
 * it. The built-in scorers are faster, since with them a solver can score a board without spelling
 * its words.
 */
@FunctionalInterface
public interface Scorer {
  /**
   * Returns the points of a word, without any premiums.
   *
   * @param word a word, folded and in lower case
   * @return its points
   */
  int points(String word);

  /**
   * Adds a bonus by length, which premiums do not multiply. On a built-in scorer the result goes
   * into saves and share codes.
   *
   * <pre>{@code
   * Scorer ruzzle = Scorer.englishLetters().plusByLength(List.of(0, 0, 0, 0, 5, 10, 15, 20, 25));
   * }</pre>
   *
   * @param bonus the bonus for 1 letter, 2 letters and so on. Longer words get the last entry
   * @return the scorer
   * @throws IllegalArgumentException unless there are 1 to 128 entries
   */
  default Scorer plusByLength(List<Integer> bonus) {
    return new WithBonus(this, new LengthTable(bonus, 0));
  }

  /**
   * Adds a bonus for theme words, which premiums do not multiply. On a built-in scorer the result
   * goes into saves and share codes.
   *
   * @param words the words, in any case; a solver or a round folds them as its dictionary does
   * @param points what each of them earns on top
   * @return the scorer
   * @throws IllegalArgumentException if an entry is not one word
   */
  default Scorer plusForWords(Collection<String> words, int points) {
    return new WithBonus(this, ThemeWords.of(words, points, Folding.standard()));
  }

  /**
   * Returns the official table: 1 point for 3 or 4 letters, then 2, 3, 5, and 11 from 8 letters on.
   */
  static Scorer official() {
    return LengthTable.OFFICIAL;
  }

  /**
   * Returns the table of Super Big Boggle: the official one to 8 letters, then 2 points a letter.
   */
  static Scorer superBig() {
    return LengthTable.SUPER_BIG;
  }

  /** Returns a scorer that gives each word 1 point, so that a score is a count of words. */
  static Scorer onePerWord() {
    return byLength(List.of(1));
  }

  /**
   * Makes a scorer from your own table of points by length.
   *
   * @param points the points for 1 letter, 2 letters and so on. Longer words get the last entry
   * @return the scorer
   * @throws IllegalArgumentException unless there are 1 to 128 entries
   */
  static Scorer byLength(List<Integer> points) {
    return new LengthTable(points, 0);
  }

  /**
   * Makes a scorer that adds up the values of a word's letters. A letter with combining marks and
   * no value of its own has that of its base letter. Any other letter without a value is worth 0.
   * On a board, a blank is worth 0, and a tile with a value of its own is worth that.
   *
   * @param values the points of each letter, such as {@code Map.of("a", 1, "z", 10)}
   * @return the scorer
   * @throws IllegalArgumentException if a key is not one letter, or two keys are the same letter
   */
  static Scorer letterValues(Map<String, Integer> values) {
    return new LetterValues(values);
  }

  /**
   * Returns the {@linkplain #letterValues letter values} of English tile games: 1 for AEILNORSTU, 2
   * for DG, 3 for BCMP, 4 for FHVWY, 5 for K, 8 for JX and 10 for QZ.
   */
  static Scorer englishLetters() {
    return LetterValues.ENGLISH;
  }
}
