package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The cells of a board of up to 64, numbered row by row, and which of them touch. Immutable. */
final class Shape {
  private static final Map<Integer, Shape> KNOWN = new ConcurrentHashMap<>();

  final Cell[] cells;

  /** By cell: a bit for each cell that it touches. */
  final long[] neighbours;

  private Shape(Board board) {
    cells = new Cell[board.rows() * board.columns()];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = new Cell(cell / board.columns(), cell % board.columns());
    }
    neighbours = new long[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      for (int other = 0; other < cells.length; other++) {
        neighbours[cell] |= board.touches(cells[cell], cells[other]) ? 1L << other : 0;
      }
    }
  }

  static Shape of(Board board) {
    Shape shape = KNOWN.get(key(board));
    if (shape == null) {
      shape = new Shape(board);
      KNOWN.put(key(board), shape);
    }
    return shape;
  }

  /** Returns a number above 0 that only boards of the same shape share. */
  static int key(Board board) {
    return board.rows() << 8 | board.columns() << 1 | (board.hasDiagonals() ? 1 : 0);
  }
}
