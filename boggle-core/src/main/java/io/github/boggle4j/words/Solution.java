package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.score.table.Points;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.search.Findings;
import io.github.boggle4j.words.search.SearchRules;
import java.util.Collections;
import java.util.List;

/**
 * All the words on a board, with their points and paths.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Solution {
  private final Board board;
  private final Findings findings;
  private final Scorer scorer;
  private final Folding folding;
  private final int score;

  Solution(Board board, Findings findings, SearchRules rules, Folding folding) {
    this.board = board;
    this.findings = findings;
    this.scorer = rules.scorer();
    this.folding = folding;
    this.score = Points.toInt(findings.points(rules));
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /** Returns the words: folded, in lower case, sorted, each once. */
  public List<String> words() {
    return findings.words();
  }

  /** Returns the number of words, without spelling them. */
  public int wordCount() {
    return findings.size();
  }

  /** Returns the sum of the words' points. */
  public int score() {
    return score;
  }

  /** Returns whether a word, in any case, is among the words. */
  public boolean contains(String word) {
    return Collections.binarySearch(words(), folding.fold(word)) >= 0;
  }

  /**
   * Returns the points of one of the words.
   *
   * @throws IllegalArgumentException if it is not among them
   */
  public int points(String word) {
    return scorer.points(known(word));
  }

  /**
   * Returns a path of one of the words.
   *
   * @throws IllegalArgumentException if it is not among them
   */
  public TilePath path(String word) {
    return findings.path(known(word));
  }

  private String known(String word) {
    if (!contains(word)) {
      throw new IllegalArgumentException(Letters.quote(word) + " is not in this solution");
    }
    return folding.fold(word);
  }

  /** Returns a summary such as "1,045 words, 3,625 points". */
  @Override
  public String toString() {
    return Letters.plural(wordCount(), "word") + ", " + Letters.plural(score, "point");
  }
}
