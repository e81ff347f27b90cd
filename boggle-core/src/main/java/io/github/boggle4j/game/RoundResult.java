package io.github.boggle4j.game;

import static io.github.boggle4j.internal.platform.Lists.toUnmodifiableList;
import static java.util.stream.Collectors.toSet;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.internal.letters.Letters;
import java.util.List;
import java.util.Set;

/**
 * What a player found and missed.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class RoundResult {
  private final List<ScoredWord> found;
  private final List<ScoredWord> bonus;
  private final List<ScoredWord> missed;
  private final Challenge challenge;

  private RoundResult(Challenge challenge, List<ScoredWord> accepted) {
    Answers answers = challenge.answers();
    Set<String> words = accepted.stream().map(ScoredWord::word).collect(toSet());
    this.challenge = challenge;
    found =
        accepted.stream().filter(word -> answers.lists(word.word())).collect(toUnmodifiableList());
    bonus =
        accepted.stream().filter(word -> !answers.lists(word.word())).collect(toUnmodifiableList());
    missed =
        answers.words.stream()
            .filter(word -> !words.contains(word.word()))
            .collect(toUnmodifiableList());
  }

  /** Returns the result of a player whose accepted words, each once, were these. */
  public static RoundResult of(Challenge challenge, List<ScoredWord> accepted) {
    return new RoundResult(challenge, accepted);
  }

  /** Returns what was played. */
  public Challenge challenge() {
    return challenge;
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
    return new Hints(missed, challenge.answers());
  }

  /** Returns the points won, bonus words included. */
  public int score() {
    return ScoredWord.total(found) + bonusPoints();
  }

  /** Returns the points of the bonus words. */
  public int bonusPoints() {
    return ScoredWord.total(bonus);
  }

  /** Returns the points of all the challenge's words. */
  public int maximum() {
    return challenge.maximum();
  }

  /** Returns a summary such as "12 of 98 points", or "12 of 98 points, and a bonus of 1". */
  @Override
  public String toString() {
    return ScoredWord.total(found)
        + " of "
        + Letters.plural(maximum(), "point")
        + (bonus.isEmpty() ? "" : ", and a bonus of " + bonusPoints());
  }
}
