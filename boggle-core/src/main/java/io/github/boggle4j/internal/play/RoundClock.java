package io.github.boggle4j.internal.play;

import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.internal.clock.TimeLimits;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * When one player's round ends, under a mode's {@link ClockRules}. All times are time played. It
 * goes by the times in the verdicts, so replaying a saved game gives the same deadline.
 */
public final class RoundClock {
  /** Later than any time played. */
  private static final Duration NEVER = Duration.ofSeconds(Long.MAX_VALUE);

  private final ClockRules rules;
  private Duration deadline;
  private Duration stoppedAt = NEVER;
  private int misses;
  private int guesses;

  RoundClock(GameMode mode) {
    rules = mode.clock();
    deadline = mode.timeLimit().orElse(NEVER);
  }

  /** Moves the deadline of a clock that has counted no guess, unless it is untimed. */
  void startWith(Duration limit) {
    deadline = isTimed() ? TimeLimits.check(limit) : NEVER;
  }

  private boolean isTimed() {
    return !deadline.equals(NEVER);
  }

  /** Returns whether a replay needs this verdict: an accepted word, or a miss that counts. */
  boolean needs(Verdict verdict) {
    boolean countsMisses =
        rules.missLimit() > 0 || rules.guessLimit() > 0 || (isTimed() && !rules.perMiss().isZero());
    return verdict.isAccepted() || (countsMisses && isMiss(verdict));
  }

  private static boolean isMiss(Verdict verdict) {
    return verdict.outcome() == Outcome.NOT_A_WORD || verdict.outcome() == Outcome.NOT_ON_BOARD;
  }

  void count(Verdict verdict, boolean wasLastWord) {
    if (verdict.isAccepted()) {
      guesses++;
      give(rules.perPoint().multipliedBy(verdict.points()).plus(rules.perWord()), verdict.time());
    } else if (isMiss(verdict)) {
      guesses++;
      misses++;
      give(rules.perMiss().negated(), verdict.time());
    }
    if (missesLeft().orElse(1) == 0
        || guessesLeft().orElse(1) == 0
        || (wasLastWord && rules.endsOnLastWord())) {
      stop(verdict.time());
    }
  }

  private void give(Duration amount, Duration now) {
    if (isTimed() && !amount.isZero()) {
      Duration latest = rules.ceiling().isZero() ? NEVER : max(deadline, now.plus(rules.ceiling()));
      deadline = max(now, min(deadline.plus(amount), min(latest, TimeLimits.LONGEST)));
    }
  }

  private static Duration min(Duration one, Duration other) {
    return one.compareTo(other) <= 0 ? one : other;
  }

  private static Duration max(Duration one, Duration other) {
    return one.compareTo(other) >= 0 ? one : other;
  }

  /** Ends the round at a time, unless it has ended before. */
  void stop(Duration now) {
    stoppedAt = min(stoppedAt, now);
  }

  boolean isOver(Duration now) {
    return !stoppedAt.equals(NEVER) || now.compareTo(deadline) >= 0;
  }

  /** Returns how much of the game's time so far this round has lasted. */
  Duration elapsed(Duration now) {
    return min(now, min(stoppedAt, deadline));
  }

  /** Returns the time to the deadline. It stands still once the round has been stopped. */
  Optional<Duration> remaining(Duration now) {
    return isTimed() ? Optional.of(deadline.minus(elapsed(now))) : Optional.empty();
  }

  public OptionalInt missesLeft() {
    return left(rules.missLimit(), misses);
  }

  public OptionalInt guessesLeft() {
    return left(rules.guessLimit(), guesses);
  }

  private static OptionalInt left(int limit, int used) {
    return limit == 0 ? OptionalInt.empty() : OptionalInt.of(Math.max(0, limit - used));
  }
}
