package io.github.boggle4j.board.internal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** The cells of a path that a search traced, a byte each. They need no further check. Immutable. */
public final class TracedCells extends AbstractList<Cell> implements RandomAccess {
  private final Board board;
  private final Cell[] cellsByNumber;
  private final byte[] numbers;
  private final int size;

  /** Takes the first so many of some cell numbers. Neither array may change afterwards. */
  public TracedCells(Board board, Cell[] cellsByNumber, byte[] numbers, int size) {
    this.board = board;
    this.cellsByNumber = cellsByNumber;
    this.numbers = numbers;
    this.size = size;
  }

  /** Returns whether the path was traced on a board. */
  public boolean liesOn(Board other) {
    return board.equals(other);
  }

  @Override
  public Cell get(int index) {
    return cellsByNumber[numbers[Objects.checkIndex(index, size)]];
  }

  @Override
  public int size() {
    return size;
  }
}
