package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.internal.TracedCells;
import io.github.boggle4j.text.Folding;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Traces the words that the tuned search found, with sets of cells as bit masks.
 *
 * <pre>
 *  cells to try next = neighbours of the last cell &amp; cells with the next letter &amp; free cells
 * </pre>
 *
 * <p>It needs no guard against boards of repeated letters: the search has walked each of these
 * paths, within its limit. Immutable.
 */
final class PathTracer {
  private static final int SLOTS = 64;

  private final Board board;
  private final Cell[] cells;
  private final long[] neighbours;
  private final String[] tiles;

  /** By {@link #slot}: the cells whose tiles begin with such a letter. */
  private final long[] byLetter = new long[SLOTS];

  /** The cells whose tiles are anything but one of a to z, so that their slot proves nothing. */
  private final long unusual;

  PathTracer(Board board, Folding folding) {
    Shape shape = Shape.of(board);
    this.board = board;
    this.cells = shape.cells;
    this.neighbours = shape.neighbours;
    this.tiles = new String[cells.length];
    long others = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      String tile = folding.fold(board.tile(cells[cell]).letters());
      tiles[cell] = tile;
      if (!tile.isEmpty()) {
        byLetter[slot(tile.charAt(0))] |= 1L << cell;
        others |= tile.length() > 1 || tile.charAt(0) > 'z' ? 1L << cell : 0;
      }
    }
    this.unusual = others;
  }

  /** Each of a to z has a slot of its own, and all other letters share the upper half. */
  private static int slot(char letter) {
    return (letter & (SLOTS / 2 - 1)) | (letter > 'z' ? SLOTS / 2 : 0);
  }

  /** Takes a word that is on the board. */
  TilePath firstPath(String word) {
    byte[] path = new byte[word.length()];
    return toPath(path, trace(word, 0, path, 0, -1L, -1L, null));
  }

  void forEachPath(String word, Consumer<TilePath> action) {
    trace(word, 0, new byte[word.length()], 0, -1L, -1L, action);
  }

  /**
   * Extends a path of so many tiles by the letters from an offset on. With an action it visits
   * every way to do that. Without one it stops at the first, and returns its length, or else 0.
   */
  private int trace(
      String word,
      int offset,
      byte[] path,
      int length,
      long within,
      long free,
      @Nullable Consumer<TilePath> action) {
    for (long left = byLetter[slot(word.charAt(offset))] & within & free;
        left != 0;
        left &= left - 1) {
      int cell = Long.numberOfTrailingZeros(left);
      int next = offset + 1;
      if ((unusual >>> cell & 1) != 0) {
        if (!word.startsWith(tiles[cell], offset)) {
          continue;
        }
        next = offset + tiles[cell].length();
      }
      path[length] = (byte) cell;
      if (next < word.length()) {
        int found =
            trace(word, next, path, length + 1, neighbours[cell], free & ~(1L << cell), action);
        if (found > 0) {
          return found;
        }
      } else if (action == null) {
        return length + 1;
      } else {
        action.accept(toPath(path.clone(), length + 1));
      }
    }
    return 0;
  }

  private TilePath toPath(byte[] path, int length) {
    return TilePath.of(board, new TracedCells(board, cells, path, length));
  }
}
