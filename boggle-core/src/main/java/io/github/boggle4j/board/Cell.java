package io.github.boggle4j.board;

import io.github.boggle4j.board.internal.Neighbours;

/**
 * A place on a board.
 *
 * @param row the row, from 0 at the top
 * @param column the column, from 0 at the left
 */
public record Cell(int row, int column) {
  /**
   * Returns whether two cells touch by side or corner. A cell does not touch itself. {@link
   * Board#touches} also knows whether a board counts corners.
   */
  public boolean touches(Cell other) {
    return Neighbours.touch((long) row - other.row, (long) column - other.column, true);
  }

  @Override
  public String toString() {
    return "(" + row + ", " + column + ")";
  }
}
