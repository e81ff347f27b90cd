package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The cells of a path that a search walked, packed into a long. They need no further check.
 * Immutable.
 */
public final class TracedCells extends AbstractList<Cell> implements RandomAccess {
  private final Board board;
  private final Cell[] cellsByNumber;
  private final long numbers;
  private final byte bits;
  private final byte size;

  /**
   * {@code numbers} packs {@code size} cell numbers of {@code bits} bits each, the last in the
   * lowest bits. The array has an entry for each number that fits in those bits.
   */
  public TracedCells(Board board, Cell[] cellsByNumber, long numbers, int bits, int size) {
    this.board = board;
    this.cellsByNumber = cellsByNumber;
    this.numbers = numbers;
    this.bits = (byte) bits;
    this.size = (byte) size;
  }

  /** Returns whether the path was traced on a board. */
  public boolean liesOn(Board other) {
    return board.equals(other);
  }

  @Override
  public Cell get(int index) {
    int later = size - 1 - Objects.checkIndex(index, size);
    return cellsByNumber[(int) (numbers >>> (later * bits)) & (cellsByNumber.length - 1)];
  }

  @Override
  public int size() {
    return size;
  }
}
