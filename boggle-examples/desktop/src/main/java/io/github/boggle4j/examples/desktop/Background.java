package io.github.boggle4j.examples.desktop;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads for the work that must not hold up the event thread. */
public final class Background {
  private Background() {}

  /**
   * Returns one thread that runs tasks in order and never keeps the JVM alive. When more are
   * waiting than the backlog allows, the oldest is dropped.
   */
  public static ExecutorService thread(String name, int backlog) {
    return new ThreadPoolExecutor(
        1,
        1,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(backlog),
        task -> {
          Thread thread = new Thread(task, "boggle-" + name);
          thread.setDaemon(true);
          return thread;
        },
        new ThreadPoolExecutor.DiscardOldestPolicy());
  }
}
