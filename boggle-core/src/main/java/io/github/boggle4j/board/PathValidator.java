package io.github.boggle4j.board;

import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.grid.PathFinder;
import io.github.boggle4j.internal.grid.ReadCells;
import io.github.boggle4j.internal.grid.Target;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Checks paths on a board, and finds the paths that spell a word. It needs no dictionary.
 *
 * <pre>{@code
 * PathValidator validator = PathValidator.of(Board.parse("cat/dog"));
 * Optional<TilePath> coat = validator.findPath("coat");
 * Optional<PathFault> fault = validator.check(List.of(new Cell(0, 0), new Cell(0, 2)));
 * }</pre>
 *
 * <p>A word may have up to 128 letters. A search that would take too long, on a maze of repeated
 * letters, throws a {@link WorkLimitException}.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class PathValidator {
  private final Grid grid;

  private PathValidator(Board board, Folding folding) {
    this.grid = new Grid(board, folding);
  }

  /**
   * Makes a validator that ignores case.
   *
   * @param board the board that the paths lie on
   * @return the validator
   */
  public static PathValidator of(Board board) {
    return of(board, Folding.standard());
  }

  /**
   * Makes a validator that compares letters in a given way.
   *
   * @param board the board that the paths lie on
   * @param folding says which letters count as the same; usually a dictionary's
   * @return the validator
   */
  public static PathValidator of(Board board, Folding folding) {
    return new PathValidator(board, folding);
  }

  /**
   * Checks whether some cells form a legal path.
   *
   * @param cells the cells, in order
   * @return the first thing that is wrong, or nothing if the path is legal
   */
  public Optional<PathFault> check(List<Cell> cells) {
    return PathFault.firstIn(cells, grid.board());
  }

  /**
   * Finds one path that spells a word.
   *
   * @param word the word, in any case
   * @return a path, or nothing if the word is not on the board
   */
  public Optional<TilePath> findPath(String word) {
    return findPaths(word, 1).stream().findFirst();
  }

  /**
   * Finds the paths that spell a word.
   *
   * @param word the word, in any case
   * @param limit the most paths to return, since there can be millions
   * @return the paths; none if the word is not on the board
   * @throws IllegalArgumentException if the limit is below 1
   */
  public List<TilePath> findPaths(String word, int limit) {
    return find(word, /* isWhole= */ true, limit);
  }

  /**
   * Finds the paths that spell the start of a word, so that a game can light up tiles while the
   * player types.
   *
   * @param prefix the letters so far. They may end inside a tile: {@code "eq"} finds E-Qu
   * @param limit the most paths to return
   * @return the paths; none if the letters are not on the board
   * @throws IllegalArgumentException if the limit is below 1
   */
  public List<TilePath> findPrefixPaths(String prefix, int limit) {
    return find(prefix, /* isWhole= */ false, limit);
  }

  private List<TilePath> find(String text, boolean isWhole, int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
    }
    List<TilePath> paths = new ArrayList<>();
    Target target = new Target(grid.folding().fold(text), isWhole);
    PathFinder.find(
        grid,
        target,
        cells -> {
          paths.add(
              ReadCells.path(
                  grid.board(),
                  cells,
                  () -> target.readings(grid.board(), grid.folding(), cells).get(0)));
          return paths.size() < limit;
        });
    return List.copyOf(paths);
  }
}
