package io.github.boggle4j.game;

import io.github.boggle4j.game.ClockRules.Rule;
import io.github.boggle4j.time.GameTimer;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.internal.TimeLimits;
import java.time.Duration;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A round's timer under its mode's {@link ClockRules}. It goes by the times written in the guesses,
 * so replaying a saved round's guesses gives the same deadline.
 */
final class RoundClock {
  final GameTimer timer;

  private final ClockRules rules;

  /** The time played at which the round ends, or null if it is untimed. */
  private @Nullable Duration deadline;

  private int misses;
  private int guesses;
  private boolean foundLastWord;

  RoundClock(GameMode mode, Ticker ticker) {
    rules = mode.clock();
    deadline = mode.timeLimit().orElse(null);
    timer = deadline == null ? GameTimer.untimed(ticker) : GameTimer.countdown(deadline, ticker);
  }

  static boolean isMiss(Guess guess) {
    return guess.outcome() == Outcome.NOT_A_WORD || guess.outcome() == Outcome.NOT_ON_BOARD;
  }

  void countWord(Duration time, int points, boolean wasLast) {
    guesses++;
    foundLastWord |= wasLast;
    if (rules.has(Rule.PER_POINT) || rules.has(Rule.PER_WORD)) {
      give(rules.time(Rule.PER_POINT).multipliedBy(points).plus(rules.time(Rule.PER_WORD)), time);
    }
  }

  void countMiss(Duration time) {
    guesses++;
    misses++;
    give(rules.time(Rule.PER_MISS).negated(), time);
  }

  private void give(Duration amount, Duration now) {
    Duration old = deadline;
    if (old == null || amount.isZero()) {
      return;
    }
    Duration latest =
        rules.has(Rule.CEILING)
            ? later(old, now.plus(rules.time(Rule.CEILING)))
            : TimeLimits.LONGEST;
    deadline = later(now, earlier(old.plus(amount), latest));
    timer.giveTime(deadline.minus(old));
  }

  private static Duration later(Duration one, Duration other) {
    return one.compareTo(other) > 0 ? one : other;
  }

  private static Duration earlier(Duration one, Duration other) {
    return one.compareTo(other) < 0 ? one : other;
  }

  /** Returns whether a round can be replayed only with its misses. */
  boolean needsMisses() {
    return rules.has(Rule.MISSES)
        || rules.has(Rule.GUESSES)
        || (deadline != null && rules.has(Rule.PER_MISS));
  }

  OptionalInt missesLeft() {
    return rules.left(Rule.MISSES, misses);
  }

  OptionalInt guessesLeft() {
    return rules.left(Rule.GUESSES, guesses);
  }

  /** Returns whether the guesses have ended the round, whatever time is left. */
  boolean isSpent() {
    return missesLeft().orElse(1) == 0
        || guessesLeft().orElse(1) == 0
        || (foundLastWord && rules.has(Rule.LAST_WORD));
  }
}
