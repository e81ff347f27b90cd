package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Callable;

/** How browser tests wait: for a condition, and long enough for a machine that is very busy. */
final class Patience {
  static final Duration LIMIT = Duration.ofSeconds(Long.getLong("boggle.patience", 90));

  private Patience() {}

  /** Returns false if the time ran out. */
  static boolean until(Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + LIMIT.toNanos();
    while (!condition.call()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      Thread.sleep(30);
    }
    return true;
  }

  static void untilEqual(String what, Callable<String> actual, String expected) throws Exception {
    if (!until(() -> actual.call().equals(expected))) {
      assertThat(actual.call()).as(what).isEqualTo(expected);
    }
  }
}
