package io.github.boggle4j.puzzle.optimizer;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.seeds.Annealing;
import io.github.boggle4j.internal.seeds.SeededRandom;
import io.github.boggle4j.puzzle.ScoredBoard;
import io.github.boggle4j.words.Solver;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One worker's share of a search: a fixed count of boards, from a seed of its own. */
public final class Climb {
  public static final int BOARDS = 200_000;

  /** Up to this many cells, a pool of boards finds better results; above it, annealing does. */
  private static final int POOL_CELLS = 16;

  private static final int POOL_SIZE = 100;
  private static final double FIRST_TEMPERATURE = 0.04;
  private static final double LAST_TEMPERATURE = 0.01;
  private static final int CELLS_BETWEEN_REPORTS = 4000;

  private final Solver solver;
  private final BoardSpace space;
  private final SeededRandom random;
  private final SearchRun run;
  private final BestBoards best;
  private int left;
  private int unreported;
  private @Nullable ScoredBoard current;

  Climb(Solver solver, BoardSpace space, SeededRandom random, int budget, SearchRun run) {
    this.solver = solver;
    this.space = space;
    this.random = random;
    this.run = run;
    this.best = new BestBoards(space, SearchRun.RESULTS);
    this.left = budget;
  }

  void run() {
    if (space.cells() > POOL_CELLS) {
      Annealing annealing = new Annealing(random, FIRST_TEMPERATURE, LAST_TEMPERATURE);
      annealing.run(
          left,
          () -> {
            anneal(annealing);
            return left > 0;
          });
    }
    while (left > 0) {
      climbWithPool();
    }
  }

  /** Expands the best board not yet expanded, until none is left in the pool. */
  private void climbWithPool() {
    BestBoards pool = new BestBoards(space, POOL_SIZE);
    for (int i = 0; i < POOL_SIZE; i++) {
      offer(space.random(random), pool);
    }
    Set<Board> expanded = new HashSet<>();
    while (left > 0) {
      Optional<Board> next =
          pool.boards().stream()
              .map(ScoredBoard::board)
              .filter(board -> !expanded.contains(board))
              .findFirst();
      if (!next.isPresent()) {
        return;
      }
      expanded.add(next.get());
      expand(next.get(), pool);
    }
  }

  private void expand(Board board, BestBoards pool) {
    for (int cell = 0; cell < space.cells(); cell++) {
      for (Tile tile : space.tiles()) {
        offer(space.changed(board, cell, tile), pool);
      }
      for (int other = 0; other < cell; other++) {
        offer(space.swapped(board, cell, other), pool);
      }
    }
  }

  private void offer(@Nullable Board board, BestBoards pool) {
    if (board != null && left > 0) {
      int score = score(board);
      // Reject ties, or a plateau of equal scores would refill the pool forever.
      if (pool.wouldImprove(score)) {
        pool.offer(board, score);
      }
    }
  }

  /** A board's cost is minus the logarithm of its score, so one temperature suits any scorer. */
  private void anneal(Annealing annealing) {
    Board next = current == null ? space.random(random) : mutated(current.board());
    int score = score(next);
    if (current == null
        || score >= current.score()
        || (score > 0 && StrictMath.log((double) current.score() / score) < annealing.slack())) {
      current = new ScoredBoard(next, score);
    }
  }

  /** Makes one random change or swap. Gives up after 100 tries, since there may be no move. */
  private Board mutated(Board board) {
    for (int tries = 0; tries < 100; tries++) {
      int cell = random.nextInt(space.cells());
      Board next =
          random.nextInt(2) == 0
              ? space.changed(board, cell, random.pick(space.tiles()))
              : space.swapped(board, cell, random.nextInt(space.cells()));
      if (next != null) {
        return next;
      }
    }
    return board;
  }

  private int score(Board board) {
    int score = solver.score(board);
    best.offer(board, score);
    left--;
    unreported++;
    if (left == 0 || unreported * space.cells() >= CELLS_BETWEEN_REPORTS) {
      left = run.report(unreported, best.boards()) ? left : 0;
      unreported = 0;
    }
    return score;
  }
}
