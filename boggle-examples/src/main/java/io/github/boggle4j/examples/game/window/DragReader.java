package io.github.boggle4j.examples.game.window;

import io.github.boggle4j.board.Cell;
import java.awt.geom.Point2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Works out which cells a drag means. The system merges the events of a fast pointer, so only a few
 * points of its way are known.
 */
record DragReader(BoardGeometry geometry) {
  /**
   * A drag enters a cell within this distance of its centre, across plus down, in cells. That cuts
   * the corners off: a diagonal passes its neighbours at a distance of 1.
   */
  private static final double REACH = 0.58;

  /** A line this near to a centre means that cell, however it runs. */
  private static final double BULLSEYE = 0.2;

  /** Letting go counts anywhere on a tile, which is this far across or down, but not in a gap. */
  private static final double FACE = 0.45;

  private static final int STEPS_PER_CELL = 16;

  /** Returns the cells that the pointer surely entered between two points, in order. */
  List<Cell> cellsAlong(Point2D from, Point2D to) {
    Set<Cell> cells = new LinkedHashSet<>();
    int steps = 1 + (int) (from.distance(to) / geometry.pitch() * STEPS_PER_CELL);
    for (int step = 1; step <= steps; step++) {
      double part = (double) step / steps;
      Point2D point =
          new Point2D.Double(
              from.getX() + part * (to.getX() - from.getX()),
              from.getY() + part * (to.getY() - from.getY()));
      geometry.cellAt(point).filter(cell -> isEntered(cell, point, from, to)).ifPresent(cells::add);
    }
    return List.copyOf(cells);
  }

  /** Returns the tile that the pointer was let go on, corners included. */
  Optional<Cell> releasedOn(Point2D point) {
    return geometry
        .cellAt(point)
        .filter(cell -> Math.max(across(cell, point), down(cell, point)) <= FACE);
  }

  private boolean isEntered(Cell cell, Point2D point, Point2D from, Point2D to) {
    boolean sure = isOnStraightWay(cell, geometry.gridCell(from), geometry.gridCell(to));
    return across(cell, point) + down(cell, point) <= (sure ? REACH : BULLSEYE);
  }

  /** A jump like a knight's may have gone round either way, so only its ends are known. */
  private static boolean isOnStraightWay(Cell cell, Cell first, Cell last) {
    int rows = last.row() - first.row();
    int columns = last.column() - first.column();
    boolean straight = rows == 0 || columns == 0 || Math.abs(rows) == Math.abs(columns);
    boolean onLine =
        (cell.row() - first.row()) * columns == (cell.column() - first.column()) * rows;
    return cell.equals(first) || cell.equals(last) || (straight && onLine);
  }

  private double across(Cell cell, Point2D point) {
    return Math.abs(point.getX() - geometry.centre(cell).getX()) / geometry.pitch();
  }

  private double down(Cell cell, Point2D point) {
    return Math.abs(point.getY() - geometry.centre(cell).getY()) / geometry.pitch();
  }
}
