package io.github.boggle4j.board;

import io.github.boggle4j.board.internal.Grid;
import io.github.boggle4j.board.internal.PathFinder;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Checks paths on one board, and finds the paths that spell a text.
 *
 * <p>A search takes texts of up to 128 letters. Boards of one repeated letter cost it little; on a
 * board built to defeat it, it stops with a {@link WorkLimitException}.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class PathValidator {
  private final Grid grid;
  private final Folding folding;

  private PathValidator(Board board, Folding folding) {
    this.grid = new Grid(board, folding);
    this.folding = folding;
  }

  /** Returns a validator that ignores case. */
  public static PathValidator of(Board board) {
    return of(board, Folding.standard());
  }

  /** Returns a validator that compares tiles and text under a folding, usually a dictionary's. */
  public static PathValidator of(Board board, Folding folding) {
    return new PathValidator(board, folding);
  }

  /** Returns the first reason why these cells are no legal path, or nothing if they are one. */
  public Optional<PathFault> check(List<Cell> cells) {
    return PathFault.firstIn(cells, grid.board());
  }

  /** Returns a path that spells a word, if there is one. */
  public Optional<TilePath> findPath(String word) {
    return findPaths(word, 1).stream().findFirst();
  }

  /** Returns the paths that spell a word, up to a limit, since there can be millions. */
  public List<TilePath> findPaths(String word, int limit) {
    return find(word, false, limit);
  }

  /**
   * Returns the paths that a word being typed may be on, up to a limit. The prefix may end inside
   * the last tile: {@code "eq"} finds E-Qu.
   */
  public List<TilePath> findPrefixPaths(String prefix, int limit) {
    return find(prefix, true, limit);
  }

  private List<TilePath> find(String text, boolean mayEndInsideTile, int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
    }
    List<TilePath> paths = new ArrayList<>();
    PathFinder.find(
        grid,
        folding.fold(text),
        mayEndInsideTile,
        cells -> {
          paths.add(TilePath.of(grid.board(), cells));
          return paths.size() < limit;
        });
    return List.copyOf(paths);
  }
}
