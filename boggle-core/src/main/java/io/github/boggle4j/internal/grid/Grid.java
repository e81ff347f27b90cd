package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.text.Folding;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A board laid out for searching: folded tiles in one array, inside a rim of empty ones, so that a
 * cell's neighbours are always the same offsets away.
 */
public final class Grid {

  private final Board board;
  private final Folding folding;
  private final int stride;
  private final Face[] faces;
  private final int[] steps;

  /** Lays a board out. */
  public Grid(Board board, Folding folding) {
    this.board = board;
    this.folding = folding;
    stride = board.columns() + 1;
    faces = new Face[(board.rows() + 2) * stride + 1];
    Arrays.fill(faces, Face.NONE);
    Map<Tile, Face> shared = new HashMap<>();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        Tile tile = board.tile(row, column);
        Face face = shared.get(tile);
        if (face == null) {
          face = Face.of(tile, folding);
          shared.put(tile, face);
        }
        faces[place(row, column)] = face;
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
    return faces.length;
  }

  public int place(int row, int column) {
    return (row + 1) * stride + column + 1;
  }

  /** Returns the face at a place; on the rim it is blocked. Equal tiles share one. */
  public Face face(int place) {
    return faces[place];
  }

  /** Returns the offsets from a place to its neighbours. Callers must not change them. */
  public int[] steps() {
    return steps;
  }

  /** Returns the path on a range of some places, which must then stay as they are. */
  public List<Cell> cells(int[] places, int from, int count) {
    return new PlacedCells(board, stride, places, from, count);
  }

  private static final class PlacedCells extends TracedCells {
    private final int stride;
    private final int[] places;
    private final int from;
    private final int count;

    PlacedCells(Board board, int stride, int[] places, int from, int count) {
      super(board);
      this.stride = stride;
      this.places = places;
      this.from = from;
      this.count = count;
    }

    @Override
    public Cell get(int index) {
      int place = places[from + Objects.checkIndex(index, count)];
      return new Cell(place / stride - 1, place % stride - 1);
    }

    @Override
    public int size() {
      return count;
    }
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
