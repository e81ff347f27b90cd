package io.github.boggle4j.game;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.internal.letters.Letters;
import java.time.Duration;

/**
 * The answer to a guess, and its entry in the log of a round or a match.
 *
 * @param player who guessed in a match; empty in a round
 * @param nanos the time on the game's clock, which does not count pauses
 * @param word the guess, folded and in lower case
 * @param spelling the word as it is shown: as the player typed it if that is a right spelling, and
 *     else in the usual one. A guess that is no word stays folded
 * @param outcome what became of it
 * @param points the points won: 0 unless the word was accepted
 * @param isBonus whether the word was accepted although it is not among the words to find
 * @param path the word's path; empty unless the word is long enough and on the board
 */
public record Verdict(
    String player,
    long nanos,
    String word,
    String spelling,
    Outcome outcome,
    int points,
    boolean isBonus,
    TilePath path) {
  /** Throws {@link IllegalArgumentException} for an accepted word without a path. */
  public Verdict {
    if (outcome == Outcome.ACCEPTED && path.isEmpty()) {
      throw new IllegalArgumentException(
          "the accepted word " + Letters.quote(word) + " has no path");
    }
  }

  /** Returns {@link #nanos} as a duration. */
  public Duration time() {
    return Duration.ofNanos(nanos);
  }

  /** Returns whether the word scored. */
  public boolean isAccepted() {
    return outcome == Outcome.ACCEPTED;
  }

  @Override
  public String toString() {
    return word + ": " + outcome + (isAccepted() ? " +" + points : "");
  }
}
