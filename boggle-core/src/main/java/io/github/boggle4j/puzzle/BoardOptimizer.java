package io.github.boggle4j.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.HashSetDictionary;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * Searches for the highest-scoring board. For the most words, give it a solver with {@link
 * Scorer#onePerWord}.
 *
 * <p>The search is a series of independent climbs from random boards. A seed and a budget give the
 * same result on any number of threads, unless the search is cancelled. It finds very good boards,
 * and proves nothing.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class BoardOptimizer {
  private static final long DEFAULT_BUDGET = 1_000_000;

  private final Solver solver;
  private final BoardSpace space;
  private final long seed;
  private final long budget;

  private BoardOptimizer(Solver solver, BoardSpace space, long seed, long budget) {
    this.solver = requireNonNull(solver, "solver");
    this.space = space;
    this.seed = seed;
    this.budget = budget;
  }

  /**
   * Returns a search among all boards of a size. The tiles are the letters of the library's own
   * dictionaries, or A to Z for any other, with Qu for Q.
   *
   * @throws IllegalArgumentException if a side is out of range
   */
  public static BoardOptimizer of(Solver solver, int rows, int columns) {
    List<String> letters = List.of("abcdefghijklmnopqrstuvwxyz".split("", 26));
    if (solver.dictionary() instanceof TrieDictionary trie) {
      letters = trie.toWordList().letters();
    } else if (solver.dictionary() instanceof HashSetDictionary set) {
      letters = set.toWordList().letters();
    }
    return of(
        solver,
        rows,
        columns,
        letters.stream()
            .filter(Letters::isWord)
            .map(letter -> Tile.of(letter.equals("q") ? "qu" : letter))
            .collect(toList()));
  }

  /**
   * Returns a search among all boards of a size that use these tiles, each as often as it likes.
   *
   * @throws IllegalArgumentException if a side is out of range or there are no tiles
   */
  public static BoardOptimizer of(Solver solver, int rows, int columns, Collection<Tile> tiles) {
    return new BoardOptimizer(solver, BoardSpace.of(rows, columns, tiles), 0, DEFAULT_BUDGET);
  }

  /** Returns a search among the boards that a dice set can show. */
  public static BoardOptimizer of(Solver solver, DiceSet dice) {
    return new BoardOptimizer(solver, BoardSpace.of(dice), 0, DEFAULT_BUDGET);
  }

  /** Returns a search among boards whose tiles touch by their sides only. */
  public BoardOptimizer withoutDiagonals() {
    return new BoardOptimizer(solver, space.withoutDiagonals(), seed, budget);
  }

  /** Returns a search with another seed than 0. */
  public BoardOptimizer withSeed(long seed) {
    return new BoardOptimizer(solver, space, seed, budget);
  }

  /**
   * Returns a search that scores so many boards, in place of a million. With {@link Long#MAX_VALUE}
   * it runs until it is cancelled.
   *
   * @throws IllegalArgumentException if the budget is below 1
   */
  public BoardOptimizer withBudget(long boards) {
    if (boards < 1) {
      throw new IllegalArgumentException("the budget must be at least 1 board, not " + boards);
    }
    return new BoardOptimizer(solver, space, seed, boards);
  }

  /**
   * Runs the search to the end of its budget, as {@link #search(Executor, ProgressListener)} does.
   */
  public List<ScoredBoard> search(Executor executor) {
    return search(executor, (boardsScored, best) -> true);
  }

  /**
   * Runs the search, with one task on the executor for each processor, and waits for it. If the
   * executor does not start one promptly, this thread searches too. It ends early, with what it has
   * found, if the listener says so or this thread is interrupted.
   *
   * @return up to ten boards, best first, of which none is a turn or a mirror image of another
   */
  public List<ScoredBoard> search(Executor executor, ProgressListener listener) {
    return new SearchRun(solver, space, seed, budget, listener).run(executor);
  }
}
