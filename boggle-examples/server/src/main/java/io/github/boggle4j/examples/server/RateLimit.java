package io.github.boggle4j.examples.server;

import io.github.boggle4j.time.Ticker;
import java.time.Duration;

/** Allows a burst of events, and then one more for each interval. Not safe for several threads. */
final class RateLimit {
  private final Ticker ticker;
  private final long interval;
  private final long tolerance;

  /** When the whole burst will be available again. */
  private long restedAt;

  RateLimit(int burst, Duration interval, Ticker ticker) {
    this.ticker = ticker;
    this.interval = interval.toNanos();
    this.tolerance = (burst - 1) * this.interval;
    this.restedAt = ticker.nanos();
  }

  boolean isSpent() {
    return restedAt - ticker.nanos() > tolerance;
  }

  boolean isRested() {
    return restedAt - ticker.nanos() <= 0;
  }

  void count() {
    restedAt = (isRested() ? ticker.nanos() : restedAt) + interval;
  }
}
