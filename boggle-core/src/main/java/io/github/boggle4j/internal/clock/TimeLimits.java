package io.github.boggle4j.internal.clock;

import java.time.Duration;

/** The times that a game may last. */
public final class TimeLimits {
  /** Well inside the 292 years that a long holds in nanoseconds. */
  public static final Duration LONGEST = Duration.ofDays(36_525);

  private TimeLimits() {}

  /** Returns a limit, or refuses it. */
  public static Duration check(Duration limit) {
    if (limit.isZero() || limit.isNegative() || limit.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException(
          "a time limit is above zero and at most 100 years, not " + limit);
    }
    return limit;
  }
}
