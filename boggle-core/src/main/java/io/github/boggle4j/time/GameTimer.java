package io.github.boggle4j.time;

import io.github.boggle4j.internal.clock.TimeLimits;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * A countdown that can be paused. A {@code Round} has its own, so you need one only for other
 * things that your game times.
 *
 * <pre>{@code
 * GameTimer timer = GameTimer.countdown(Duration.ofMinutes(3), Ticker.system());
 * timer.giveTime(Duration.ofSeconds(5));
 * Duration left = timer.remaining().orElseThrow();
 * }</pre>
 *
 * <p>It has no thread. It reads its {@link Ticker} whenever it is asked, so it expires on time
 * whether or not anyone is looking.
 *
 * <p>Safe to share between threads.
 */
public final class GameTimer {
  private static final long UNTIMED = Long.MAX_VALUE;
  private static final long LONGEST_SECONDS = TimeUnit.NANOSECONDS.toSeconds(Long.MAX_VALUE) - 1;

  private final Ticker ticker;
  private long limit;
  private long elapsed;
  private long lastReading;
  private boolean paused;

  private GameTimer(long limit, Ticker ticker) {
    this.ticker = ticker;
    this.limit = limit;
    this.lastReading = ticker.nanos();
  }

  /**
   * Starts a countdown.
   *
   * @param limit the time until it expires
   * @param ticker the source of time, usually {@link Ticker#system}
   * @return the timer, running
   * @throws IllegalArgumentException if the limit is zero, negative, or over 100 years
   */
  public static GameTimer countdown(Duration limit, Ticker ticker) {
    return new GameTimer(TimeLimits.check(limit).toNanos(), ticker);
  }

  /**
   * Starts a timer that never expires, and only measures the time.
   *
   * @param ticker the source of time, usually {@link Ticker#system}
   * @return the timer, running
   */
  public static GameTimer untimed(Ticker ticker) {
    return new GameTimer(UNTIMED, ticker);
  }

  /** Stops the clock, if it is running. */
  public synchronized void pause() {
    update();
    paused = true;
  }

  /** Restarts the clock, if it is paused. */
  public synchronized void resume() {
    update();
    paused = false;
  }

  /**
   * Counts some time as passed, as a penalty or to go on from a saved game.
   *
   * @param time the time to add to {@link #elapsed}
   * @throws IllegalArgumentException if the time is negative
   */
  public synchronized void advance(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("a timer cannot advance by " + time);
    }
    add(toNanos(time));
  }

  /**
   * Moves the deadline. This does nothing to a timer that has expired or has no limit.
   *
   * @param time the time to add or, if it is negative, to take away. The time left never goes below
   *     zero, nor the limit above 100 years
   */
  public synchronized void giveTime(Duration time) {
    if (limit != UNTIMED && !isExpired()) {
      limit =
          Math.max(elapsed, limit + Math.min(toNanos(time), TimeLimits.LONGEST.toNanos() - limit));
    }
  }

  /** Saturates, where {@link Duration#toNanos} would throw. */
  private static long toNanos(Duration time) {
    if (time.getSeconds() > LONGEST_SECONDS || time.getSeconds() < -LONGEST_SECONDS) {
      return time.isNegative() ? -Long.MAX_VALUE : Long.MAX_VALUE;
    }
    return time.toNanos();
  }

  /** Returns whether the clock is stopped. */
  public synchronized boolean isPaused() {
    return paused;
  }

  /** Returns whether the time is up. */
  public synchronized boolean isExpired() {
    return limit != UNTIMED && update() == limit;
  }

  /** Returns the time that has run, without pauses, and at most the limit. */
  public synchronized Duration elapsed() {
    return Duration.ofNanos(update());
  }

  /** Returns the time left, or nothing if there is no limit. */
  public synchronized Optional<Duration> remaining() {
    return limit == UNTIMED ? Optional.empty() : Optional.of(Duration.ofNanos(limit - update()));
  }

  /** Returns how near the end is. */
  public synchronized Urgency urgency() {
    return remaining().map(Urgency::of).orElse(Urgency.CALM);
  }

  private long update() {
    // Subtraction copes with a ticker that wraps. If it steps back, time stops until it catches up.
    long passed = ticker.nanos() - lastReading;
    if (passed > 0) {
      lastReading += passed;
      add(paused ? 0 : passed);
    }
    return elapsed;
  }

  private void add(long nanos) {
    elapsed += Math.min(nanos, limit - elapsed);
  }
}
