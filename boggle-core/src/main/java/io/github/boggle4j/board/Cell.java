package io.github.boggle4j.board;

/**
 * A place on a board.
 *
 * @param row the row, from 0 at the top
 * @param column the column, from 0 at the left
 */
public record Cell(int row, int column) {
  /** Returns whether two cells touch by side or corner. A cell does not touch itself. */
  public boolean touches(Cell other) {
    return Math.max(Math.abs((long) row - other.row), Math.abs((long) column - other.column)) == 1;
  }

  @Override
  public String toString() {
    return "(" + row + ", " + column + ")";
  }
}
