package io.github.boggle4j.board;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Where a finger or a mouse is, measured in tiles from the board's top left corner. It tells which
 * cells a drag means, although a fast one is reported at only a few points of its way.
 *
 * <pre>{@code
 * Pointer now = new Pointer(y / tileSize, x / tileSize);
 * for (Cell cell : before.cellsTo(now)) {
 *   selection = selection.dragTo(cell);
 * }
 * }</pre>
 *
 * <p>It knows no board, so its cells may lie beyond the edge. {@link TilePath} ignores those.
 *
 * @param row how far down it is: the first row's centre is at 0.5
 * @param column how far across it is
 */
public record Pointer(double row, double column) {
  /**
   * A drag enters a cell within this distance of its centre, across plus down. That cuts the
   * corners off: a diagonal passes its neighbours at a distance of 1.
   */
  private static final double REACH = 0.58;

  /** A drag this close to a cell's centre enters that cell, whatever its direction. */
  private static final double BULLSEYE = 0.2;

  /** A tile ends this far across or down from its centre, and the gap begins. */
  private static final double FACE = 0.45;

  private static final int STEPS_PER_CELL = 16;

  /** Returns the cell that a press here means, corners and gaps included. */
  public Cell cell() {
    return new Cell((int) Math.floor(row), (int) Math.floor(column));
  }

  /**
   * Returns whether letting go here means the {@link #cell}: in its corner too, but not in a gap.
   */
  public boolean isOnTile() {
    return Math.max(offCentre(row), offCentre(column)) <= FACE;
  }

  /** Returns the cells that a drag surely entered on its way to the next point, in order. */
  public List<Cell> cellsTo(Pointer next) {
    Set<Cell> cells = new LinkedHashSet<>();
    double down = next.row - row;
    double across = next.column - column;
    int steps = 1 + (int) (Math.sqrt(down * down + across * across) * STEPS_PER_CELL);
    for (int step = 1; step <= steps; step++) {
      Pointer at = new Pointer(row + down * step / steps, column + across * step / steps);
      double reach = isOnStraightWay(at.cell(), cell(), next.cell()) ? REACH : BULLSEYE;
      if (offCentre(at.row) + offCentre(at.column) <= reach) {
        cells.add(at.cell());
      }
    }
    return List.copyOf(cells);
  }

  /** Returns whether the cell is an end of the drag, or on a straight way between its ends. */
  private static boolean isOnStraightWay(Cell cell, Cell first, Cell last) {
    int rows = last.row() - first.row();
    int columns = last.column() - first.column();
    boolean straight = rows == 0 || columns == 0 || Math.abs(rows) == Math.abs(columns);
    boolean onLine =
        (cell.row() - first.row()) * columns == (cell.column() - first.column()) * rows;
    return cell.equals(first) || cell.equals(last) || (straight && onLine);
  }

  private static double offCentre(double place) {
    return Math.abs(place - Math.floor(place) - 0.5);
  }
}
