package io.github.boggle4j.puzzle.optimizer;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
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
  private final int budget;
  private int left;
  private int unreported;

  Climb(Solver solver, BoardSpace space, SeededRandom random, int budget, SearchRun run) {
    this.solver = solver;
    this.space = space;
    this.random = random;
    this.run = run;
    this.best = new BestBoards(space, SearchRun.RESULTS);
    this.budget = budget;
    this.left = budget;
  }

  void run() {
    while (left > 0) {
      if (space.cells() <= POOL_CELLS) {
        climbWithPool();
      } else {
        anneal();
      }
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

  /** Accepts a worse board with probability (new/old)^(1/T), while T falls. */
  private void anneal() {
    Board current = space.random(random);
    int currentScore = score(current);
    while (left > 0) {
      Board next = mutated(current);
      int nextScore = score(next);
      double temperature =
          FIRST_TEMPERATURE
              * StrictMath.pow(LAST_TEMPERATURE / FIRST_TEMPERATURE, 1 - (double) left / budget);
      if (nextScore >= currentScore
          || (nextScore > 0
              && random.nextDouble()
                  < StrictMath.pow((double) nextScore / currentScore, 1 / temperature))) {
        current = next;
        currentScore = nextScore;
      }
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
