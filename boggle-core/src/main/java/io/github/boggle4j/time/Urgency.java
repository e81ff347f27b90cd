package io.github.boggle4j.time;

import java.time.Duration;

/** How near the end of a countdown is. The original game shows these as cyan, amber and red. */
public enum Urgency {
  /** Over 30 seconds are left, or there is no limit. */
  CALM,
  /** 30 seconds or fewer are left. */
  WARNING,
  /** 10 seconds or fewer are left. */
  CRITICAL;

  /** Returns the urgency of a time that is left. */
  public static Urgency of(Duration left) {
    return left.compareTo(Duration.ofSeconds(10)) <= 0
        ? CRITICAL
        : left.compareTo(Duration.ofSeconds(30)) <= 0 ? WARNING : CALM;
  }
}
