package io.github.boggle4j.game;

import io.github.boggle4j.board.TilePath;
import java.util.Optional;

/**
 * A round's answer to a guess.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Verdict {
  private final Guess guess;
  private final int points;
  private final boolean bonus;

  Verdict(Guess guess, int points, boolean bonus) {
    this.guess = guess;
    this.points = points;
    this.bonus = bonus;
  }

  /** Returns what became of the guess. */
  public Outcome outcome() {
    return guess.outcome();
  }

  /** Returns whether the word scored. */
  public boolean isAccepted() {
    return outcome() == Outcome.ACCEPTED;
  }

  /** Returns the guess, folded and in lower case. */
  public String word() {
    return guess.word();
  }

  /** Returns the points won: 0 unless the word was accepted. */
  public int points() {
    return points;
  }

  /** Returns a path of the word, if it got as far as being looked for and is on the board. */
  public Optional<TilePath> path() {
    return guess.path();
  }

  /**
   * Returns whether the word was accepted although it is not among the challenge's words to find.
   */
  public boolean isBonus() {
    return bonus;
  }

  @Override
  public String toString() {
    return word() + ": " + outcome() + (isAccepted() ? " +" + points : "");
  }
}
