package io.github.boggle4j.time;

/** How near the end of a countdown is. The original game shows these as cyan, amber and red. */
public enum Urgency {
  /** Over 30 seconds are left, or there is no limit. */
  CALM,
  /** 30 seconds or fewer are left. */
  WARNING,
  /** 10 seconds or fewer are left. */
  CRITICAL
}
