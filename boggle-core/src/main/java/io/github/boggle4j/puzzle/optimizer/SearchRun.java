package io.github.boggle4j.puzzle.optimizer;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.internal.seeds.SeededRandom;
import io.github.boggle4j.puzzle.BoardOptimizer;
import io.github.boggle4j.puzzle.ProgressListener;
import io.github.boggle4j.puzzle.ScoredBoard;
import io.github.boggle4j.words.Solver;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link BoardOptimizer}: shares the budget out in climbs, and gathers what they find.
 */
public final class SearchRun {
  static final int RESULTS = 10;

  private static final long PATIENCE_MILLIS = 200;

  private final Solver solver;
  private final BoardSpace space;
  private final ProgressListener listener;
  private final SeededRandom seeds;
  private final BestBoards bestSoFar;
  private final Thread caller = Thread.currentThread();
  private final CountDownLatch firstClimb = new CountDownLatch(1);
  private long unassigned;
  private long scored;
  private int climbing;
  private boolean stopped;
  private @Nullable Throwable failure;

  public SearchRun(
      Solver solver, BoardSpace space, long seed, long budget, ProgressListener listener) {
    this.solver = solver;
    this.space = space;
    this.listener = requireNonNull(listener, "listener");
    this.seeds = new SeededRandom(seed);
    this.bestSoFar = new BestBoards(space, RESULTS);
    this.unassigned = budget;
  }

  public List<ScoredBoard> run(Executor executor) {
    try {
      for (int i = 0; i < Runtime.getRuntime().availableProcessors(); i++) {
        executor.execute(this::work);
      }
      // The executor may have no thread to spare, as when its only one is the caller.
      if (!firstClimb.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
        work();
      }
      awaitClimbs();
    } catch (InterruptedException e) {
      caller.interrupt();
    } finally {
      stop();
    }
    return result();
  }

  private synchronized void awaitClimbs() throws InterruptedException {
    while (climbing > 0 || (unassigned > 0 && !stopped)) {
      wait();
    }
  }

  private synchronized List<ScoredBoard> result() {
    if (failure instanceof RuntimeException cause) {
      throw cause;
    }
    if (failure != null) {
      throw new CompletionException(failure);
    }
    return bestSoFar.boards();
  }

  private void work() {
    for (Climb climb = nextClimb(); climb != null; climb = nextClimb()) {
      try {
        climb.run();
        endClimb(null);
      } catch (RuntimeException | Error e) {
        endClimb(e);
      }
    }
  }

  private synchronized void endClimb(@Nullable Throwable thrown) {
    if (thrown != null && !stopped) {
      failure = thrown;
      stopped = true;
    }
    climbing--;
    notifyAll();
  }

  private synchronized @Nullable Climb nextClimb() {
    if (stopped || unassigned == 0) {
      return null;
    }
    int boards = (int) Math.min(unassigned, Climb.BOARDS);
    unassigned -= boards;
    climbing++;
    firstClimb.countDown();
    return new Climb(solver, space, new SeededRandom(seeds.nextLong()), boards, this);
  }

  /** Records a climb's progress, and returns whether it should go on. */
  synchronized boolean report(int boardsScored, List<ScoredBoard> best) {
    scored += boardsScored;
    best.forEach(board -> bestSoFar.offer(board.board(), board.score()));
    // A climb may run on the calling thread, which is then not waiting.
    stopped =
        stopped
            || caller.isInterrupted()
            || !listener.onProgress(scored, bestSoFar.boards().get(0));
    return !stopped;
  }

  private synchronized void stop() {
    stopped = true;
  }
}
