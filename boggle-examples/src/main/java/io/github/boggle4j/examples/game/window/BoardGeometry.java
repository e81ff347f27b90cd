package io.github.boggle4j.examples.game.window;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where a board's cells lie in a component. Rotation happens here alone, so cells and paths always
 * belong to the round's own board.
 *
 * @param turns quarter turns clockwise, 0 to 3
 */
record BoardGeometry(Board board, int turns, int width, int height) {
  /** The tray's rim, in cells. */
  static final double RIM = 0.12;

  /**
   * A drag enters a cell within this distance of its centre, across plus down, in cells. That cuts
   * the corners off: a diagonal passes its neighbours at a distance of 1.
   */
  private static final double DRAG_REACH = 0.58;

  private static final int STEPS_PER_CELL = 16;

  /** Returns the distance between the centres of neighbours. */
  double pitch() {
    return Math.max(1, Math.min(width / (across() + 2 * RIM), height / (down() + 2 * RIM)));
  }

  Rectangle2D tray() {
    double wide = (across() + 2 * RIM) * pitch();
    double high = (down() + 2 * RIM) * pitch();
    return new Rectangle2D.Double((width - wide) / 2, (height - high) / 2, wide, high);
  }

  private int across() {
    return turns % 2 == 0 ? board.columns() : board.rows();
  }

  private int down() {
    return turns % 2 == 0 ? board.rows() : board.columns();
  }

  Point2D centre(Cell cell) {
    Point2D offset =
        new Point2D.Double(
            cell.column() - (board.columns() - 1) / 2.0, cell.row() - (board.rows() - 1) / 2.0);
    AffineTransform.getQuadrantRotateInstance(turns).transform(offset, offset);
    return new Point2D.Double(
        width / 2.0 + offset.getX() * pitch(), height / 2.0 + offset.getY() * pitch());
  }

  /** Returns the cell under a click, corners included. */
  Optional<Cell> cellAt(Point2D point) {
    Point2D offset =
        new Point2D.Double(
            (point.getX() - width / 2.0) / pitch(), (point.getY() - height / 2.0) / pitch());
    AffineTransform.getQuadrantRotateInstance(-turns).transform(offset, offset);
    Cell cell =
        new Cell(
            (int) Math.floor(offset.getY() + board.rows() / 2.0),
            (int) Math.floor(offset.getX() + board.columns() / 2.0));
    return Optional.of(cell).filter(board::contains);
  }

  /** Returns the cells that a drag enters, in order. A fast pointer reports only a few points. */
  List<Cell> cellsAlong(Point2D from, Point2D to) {
    Set<Cell> cells = new LinkedHashSet<>();
    int steps = 1 + (int) (from.distance(to) / pitch() * STEPS_PER_CELL);
    for (int step = 1; step <= steps; step++) {
      double part = (double) step / steps;
      Point2D point =
          new Point2D.Double(
              from.getX() + part * (to.getX() - from.getX()),
              from.getY() + part * (to.getY() - from.getY()));
      cellAt(point).filter(cell -> isInReach(cell, point)).ifPresent(cells::add);
    }
    return List.copyOf(cells);
  }

  private boolean isInReach(Cell cell, Point2D point) {
    Point2D centre = centre(cell);
    return Math.abs(point.getX() - centre.getX()) + Math.abs(point.getY() - centre.getY())
        <= DRAG_REACH * pitch();
  }
}
