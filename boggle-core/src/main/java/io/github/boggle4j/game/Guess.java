package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.text.internal.Letters;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry in a round's log.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Guess {
  private final Duration time;
  private final String word;
  private final Outcome outcome;
  private final @Nullable TilePath path;

  Guess(Duration time, String word, Outcome outcome, @Nullable TilePath path) {
    this.time = requireNonNull(time, "time");
    this.word = requireNonNull(word, "word");
    this.outcome = requireNonNull(outcome, "outcome");
    this.path = path;
  }

  /**
   * Returns an entry, for those who store rounds themselves. An empty path stands for none.
   *
   * @throws IllegalArgumentException if an accepted word has no path
   */
  public static Guess of(Duration time, String word, Outcome outcome, TilePath path) {
    if (outcome == Outcome.ACCEPTED && path.isEmpty()) {
      throw new IllegalArgumentException(
          "the accepted word " + Letters.quote(word) + " has no path");
    }
    return new Guess(time, word, outcome, path.isEmpty() ? null : path);
  }

  /** Returns the time on the round's clock, which does not count pauses. */
  public Duration time() {
    return time;
  }

  /** Returns the guess, folded and in lower case. */
  public String word() {
    return word;
  }

  /** Returns what became of it. */
  public Outcome outcome() {
    return outcome;
  }

  /** Returns its path, if it is on the board and long enough. */
  public Optional<TilePath> path() {
    return Optional.ofNullable(path);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Guess that
        && time.equals(that.time)
        && word.equals(that.word)
        && outcome == that.outcome
        && Objects.equals(path, that.path);
  }

  @Override
  public int hashCode() {
    return Objects.hash(time, word, outcome, path);
  }

  @Override
  public String toString() {
    return time + " " + word + ": " + outcome;
  }
}
