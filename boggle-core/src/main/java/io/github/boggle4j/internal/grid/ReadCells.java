package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import java.util.List;
import java.util.function.Supplier;

/** A traced path that can tell which letters its special tiles were read as. */
public final class ReadCells extends TracedCells {
  private final List<Cell> cells;
  private final Supplier<List<String>> readings;

  private ReadCells(Board board, List<Cell> cells, Supplier<List<String>> readings) {
    super(board);
    this.cells = cells;
    this.readings = readings;
  }

  /** Makes the path of some legal cells. Its readings are worked out only when they are needed. */
  public static TilePath path(Board board, List<Cell> cells, Supplier<List<String>> readings) {
    return TilePath.of(
        board, board.hasSpecialTiles() ? new ReadCells(board, cells, readings) : cells);
  }

  public List<String> readings() {
    return readings.get();
  }

  @Override
  public Cell get(int index) {
    return cells.get(index);
  }

  @Override
  public int size() {
    return cells.size();
  }
}
