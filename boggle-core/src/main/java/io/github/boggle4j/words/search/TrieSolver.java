package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.internal.trie.Trie;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The solver that {@link Solver#of} gives for a trie: the tuned search, if it fits and ends soon.
 */
public final class TrieSolver implements Solver {
  /**
   * The tuned search's step limit: 100 times what the best 5x5 board needs. Beyond it, {@link
   * Sweep} is the better search.
   */
  private static final long TUNED_STEPS = 1 << 19;

  private final Trie trie;
  private final SearchRules rules;
  private final PointTable table;

  /** Prepares to search. */
  public TrieSolver(Trie trie, SearchRules rules) {
    this.trie = trie;
    this.rules = rules;
    this.table = new PointTable(trie, rules);
  }

  @Override
  public Solution solve(Board given) {
    Board board = rules.applyTo(given);
    Workspace workspace =
        trie.alphabet.sortsAsStringsDo() ? runTuned(board, /* withPaths= */ true) : null;
    if (workspace == null) {
      return sweep(board);
    }
    Solution solution = new TrailFindings(trie, board, workspace.log, rules);
    workspace.giveBack();
    return solution;
  }

  @Override
  public int score(Board given) {
    Board board = rules.applyTo(given);
    int[] points = rules.scoring().pathMatters(board) ? null : table.forNextBoard();
    if (points == null) {
      return solve(board).score();
    }
    Workspace workspace = runTuned(board, /* withPaths= */ false);
    if (workspace == null) {
      return sweep(board).score();
    }
    long total = workspace.log.total(trie, points, table.isByRank);
    workspace.giveBack();
    return Math.toIntExact(total);
  }

  /**
   * Returns a workspace whose log holds the board's words, or null if the tuned search cannot
   * serve.
   */
  private @Nullable Workspace runTuned(Board board, boolean withPaths) {
    int cells = board.rows() * board.columns();
    if (cells > WideFrontier.MAX_CELLS) {
      return null;
    }
    // A workspace that is not given back is simply collected, so no dirty one is ever reused.
    Workspace workspace = Workspace.borrow();
    Frontier narrow = withPaths ? workspace.tracing : workspace.narrow;
    Frontier frontier = cells <= NarrowFrontier.MAX_CELLS ? narrow : workspace.wide;
    long maxSteps = Math.min(TUNED_STEPS, rules.workLimit());
    workspace.log.prepare(trie, withPaths, rules.scoring().pathMatters(board));
    return frontier.search(trie, board, maxSteps) ? workspace : null;
  }

  private Solution sweep(Board board) {
    return new Sweep(trie, board, rules).solve();
  }

  @Override
  public Dictionary dictionary() {
    return trie;
  }

  @Override
  public Solver withMinLength(int letters) {
    return new TrieSolver(trie, rules.withMinLength(letters));
  }

  @Override
  public Solver withMaxLength(int letters) {
    return new TrieSolver(trie, rules.withMaxLength(letters));
  }

  @Override
  public Solver withoutDiagonals() {
    return new TrieSolver(trie, rules.withoutDiagonals());
  }

  @Override
  public Solver withScorer(Scorer scorer) {
    return new TrieSolver(trie, rules.withScorer(scorer));
  }

  @Override
  public Solver withWorkLimit(long steps) {
    return new TrieSolver(trie, rules.withWorkLimit(steps));
  }
}
