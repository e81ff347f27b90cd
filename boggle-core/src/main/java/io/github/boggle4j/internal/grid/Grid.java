package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A board laid out for searching: folded tiles in one array, inside a rim of empty ones, so that a
 * cell's neighbours are always the same offsets away.
 */
public final class Grid {

  private final Board board;
  private final Folding folding;
  private final int stride;
  private final String[] letters;
  private final int[] steps;

  /** Lays a board out. */
  public Grid(Board board, Folding folding) {
    this.board = board;
    this.folding = folding;
    stride = board.columns() + 1;
    letters = new String[(board.rows() + 2) * stride + 1];
    Arrays.fill(letters, "");
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        letters[(row + 1) * stride + column + 1] = folding.fold(board.tile(row, column).letters());
      }
    }
    steps = steps(stride, board.hasDiagonals());
  }

  private static int[] steps(int stride, boolean diagonals) {
    int[] steps = new int[8];
    int count = 0;
    for (int down = -1; down <= 1; down++) {
      for (int across = -1; across <= 1; across++) {
        if (Neighbours.touch(down, across, diagonals)) {
          steps[count++] = down * stride + across;
        }
      }
    }
    return Arrays.copyOf(steps, count);
  }

  /** Returns the number of places, the rim included. */
  public int size() {
    return letters.length;
  }

  /** Returns the letters at a place: none on the rim or on a blocked cell. */
  public String letters(int place) {
    return letters[place];
  }

  /** Returns the offsets from a place to its neighbours. Callers must not change them. */
  public int[] steps() {
    return steps;
  }

  /** Returns the cells at the first {@code count} entries of {@code places}. */
  public List<Cell> cells(int[] places, int count) {
    List<Cell> cells = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      cells.add(new Cell(places[i] / stride - 1, places[i] % stride - 1));
    }
    return cells;
  }

  /** Returns the folding of the tiles. */
  public Folding folding() {
    return folding;
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }
}
