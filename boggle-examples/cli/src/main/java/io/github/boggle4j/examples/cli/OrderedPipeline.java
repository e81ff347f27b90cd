package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.BoardLines;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Maps lines on all cores and delivers the results in order, in bounded memory. A batch is whatever
 * has been read by the time that a core is free, so a slow pipe gets each answer at once and a file
 * gets large batches.
 */
final class OrderedPipeline<R> {
  private static final int BATCH_LINES = 512;
  private static final int PENDING_CHARS = 1 << 18;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  @FunctionalInterface
  interface Sink<R> {
    void accept(List<R> results) throws IOException;
  }

  private final Function<BoardLines.Line, R> work;
  private final Sink<R> sink;
  private final Deque<BoardLines.Line> pending = new ArrayDeque<>();
  private int pendingChars;
  private boolean ended;
  private @Nullable Throwable failure;

  OrderedPipeline(Function<BoardLines.Line, R> work, Sink<R> sink) {
    this.work = work;
    this.sink = sink;
  }

  void run(BoardLines lines) throws IOException, InterruptedException {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            CORES + 1,
            task -> {
              Thread thread = new Thread(task, "score");
              thread.setDaemon(true);
              return thread;
            });
    try {
      threads.execute(() -> readAll(lines));
      deliverAll(threads);
    } catch (ExecutionException e) {
      rethrow(e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }

  private void deliverAll(ExecutorService threads)
      throws IOException, InterruptedException, ExecutionException {
    Queue<Future<List<R>>> running = new ArrayDeque<>();
    while (true) {
      List<BoardLines.Line> batch =
          running.size() > 2 * CORES ? List.of() : takeBatch(running.isEmpty());
      if (!batch.isEmpty()) {
        running.add(threads.submit(() -> batch.stream().map(work).toList()));
      } else if (!running.isEmpty()) {
        sink.accept(running.remove().get());
      } else {
        rethrowReadFailure();
        return;
      }
    }
  }

  private void readAll(BoardLines lines) {
    try {
      for (Optional<BoardLines.Line> line = lines.next(); line.isPresent(); line = lines.next()) {
        put(line.get());
      }
      end(null);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      end(e);
    }
  }

  private synchronized void put(BoardLines.Line line) throws InterruptedException {
    while (pendingChars > PENDING_CHARS) {
      wait();
    }
    pending.add(line);
    pendingChars += line.text().length();
    notifyAll();
  }

  private synchronized void end(@Nullable Throwable cause) {
    ended = true;
    failure = cause;
    notifyAll();
  }

  private synchronized List<BoardLines.Line> takeBatch(boolean waitForOne)
      throws InterruptedException {
    while (waitForOne && pending.isEmpty() && !ended) {
      wait();
    }
    List<BoardLines.Line> batch = new ArrayList<>();
    while (!pending.isEmpty() && batch.size() < BATCH_LINES) {
      pendingChars -= pending.element().text().length();
      batch.add(pending.remove());
    }
    notifyAll();
    return batch;
  }

  private synchronized void rethrowReadFailure() throws IOException {
    rethrow(failure);
  }

  private static void rethrow(@Nullable Throwable cause) throws IOException {
    if (cause instanceof IOException e) {
      throw e;
    } else if (cause instanceof Error e) {
      throw e;
    } else if (cause != null) {
      throw new IllegalStateException(cause);
    }
  }
}
