package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import java.util.AbstractList;
import java.util.RandomAccess;

/** The cells of a path that a search walked. They need no further check, and no copy. */
public abstract class TracedCells extends AbstractList<Cell> implements RandomAccess {
  private final Board board;

  protected TracedCells(Board board) {
    this.board = board;
  }

  /** Returns whether the path was traced on a board. */
  public final boolean liesOn(Board other) {
    return board.equals(other);
  }
}
