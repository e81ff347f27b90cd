package io.github.boggle4j.puzzle;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.dice.internal.SeededRandom;
import io.github.boggle4j.words.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link BoardOptimizer}: shares the budget out in climbs, and gathers what they find.
 */
final class SearchRun {
  static final int RESULTS = 10;

  private final Solver solver;
  private final BoardSpace space;
  private final ProgressListener listener;
  private final SeededRandom seeds;
  private final Leaderboard leaders;
  private final Thread caller = Thread.currentThread();
  private long unassigned;
  private long scored;
  private boolean stopped;

  SearchRun(Solver solver, BoardSpace space, long seed, long budget, ProgressListener listener) {
    this.solver = solver;
    this.space = space;
    this.listener = requireNonNull(listener, "listener");
    this.seeds = new SeededRandom(seed);
    this.leaders = new Leaderboard(space, RESULTS);
    this.unassigned = budget;
  }

  List<ScoredBoard> run(Executor executor) {
    List<CompletableFuture<Void>> workers = new ArrayList<>();
    try {
      for (int i = 0; i < Runtime.getRuntime().availableProcessors(); i++) {
        workers.add(CompletableFuture.runAsync(this::work, executor));
      }
      CompletableFuture.allOf(workers.toArray(new CompletableFuture<?>[0])).get();
    } catch (InterruptedException e) {
      caller.interrupt();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new CompletionException(e.getCause());
    } finally {
      stop();
    }
    synchronized (this) {
      return leaders.boards();
    }
  }

  private void work() {
    try {
      for (Climb climb = nextClimb(); climb != null; climb = nextClimb()) {
        climb.run();
      }
    } catch (RuntimeException | Error e) {
      stop();
      throw e;
    }
  }

  private synchronized @Nullable Climb nextClimb() {
    if (stopped || unassigned == 0) {
      return null;
    }
    int boards = (int) Math.min(unassigned, Climb.BOARDS);
    unassigned -= boards;
    return new Climb(solver, space, new SeededRandom(seeds.nextLong()), boards, this);
  }

  /** Takes a climb's news, and returns whether it should go on. */
  synchronized boolean report(int boardsScored, List<ScoredBoard> best) {
    scored += boardsScored;
    best.forEach(board -> leaders.offer(board.board(), board.score()));
    // An executor may run the workers on the calling thread, which is then not waiting.
    stopped =
        stopped || caller.isInterrupted() || !listener.onProgress(scored, leaders.boards().get(0));
    return !stopped;
  }

  private synchronized void stop() {
    stopped = true;
  }
}
