package io.github.boggle4j.game;

import static io.github.boggle4j.text.internal.Lists.toUnmodifiableList;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.text.internal.Letters;
import java.util.List;
import java.util.Map;

/**
 * What a player found and missed.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class RoundResult {
  private final List<ScoredWord> found;
  private final List<ScoredWord> bonus;
  private final List<ScoredWord> missed;
  private final Answers answers;
  private final int score;
  private final int maximum;

  RoundResult(Challenge challenge, Map<String, ScoredWord> accepted) {
    found =
        accepted.values().stream()
            .filter(word -> challenge.lists(word.word()))
            .collect(toUnmodifiableList());
    bonus =
        accepted.values().stream()
            .filter(word -> !challenge.lists(word.word()))
            .collect(toUnmodifiableList());
    missed =
        challenge.words().stream()
            .filter(word -> !accepted.containsKey(word.word()))
            .collect(toUnmodifiableList());
    score = ScoredWord.total(accepted.values());
    maximum = challenge.maximum();
    answers = challenge.answers();
  }

  /**
   * Returns the challenge's words that were found, in the order of finding, on the player's paths.
   */
  public List<ScoredWord> found() {
    return found;
  }

  /**
   * Returns the accepted words that are not among the challenge's: hidden ones, those over its cap,
   * and rare ones if the mode asks for common words only.
   */
  public List<ScoredWord> bonus() {
    return bonus;
  }

  /** Returns the challenge's words that were not found, sorted. */
  public List<ScoredWord> missed() {
    return missed;
  }

  /** Returns the missed words that have a path through a cell, sorted. */
  public List<ScoredWord> missedUsing(Cell cell) {
    return hints().wordsUsing(cell);
  }

  Hints hints() {
    return new Hints(missed, answers);
  }

  /** Returns the points won, bonus words included. */
  public int score() {
    return score;
  }

  /** Returns the points of the bonus words. */
  public int bonusPoints() {
    return ScoredWord.total(bonus);
  }

  /** Returns the points of all the challenge's words. */
  public int maximum() {
    return maximum;
  }

  /** Returns a summary such as "12 of 98 points", or "12 of 98 points, and a bonus of 1". */
  @Override
  public String toString() {
    return (score - bonusPoints())
        + " of "
        + Letters.plural(maximum, "point")
        + (bonus.isEmpty() ? "" : ", and a bonus of " + bonusPoints());
  }
}
