package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Pointer;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * Where a board's cells lie in a component. Rotation happens here alone, so cells and paths always
 * belong to the round's own board.
 *
 * @param turns quarter turns clockwise, 0 to 3
 */
record BoardGeometry(Board board, int turns, int width, int height) {
  /** The tray's rim, in cells. */
  static final double RIM = 0.12;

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
    return Optional.of(pointer(point).cell()).filter(board::contains);
  }

  /** Returns where a point lies on the unrotated board. */
  Pointer pointer(Point2D point) {
    Point2D offset =
        new Point2D.Double(
            (point.getX() - width / 2.0) / pitch(), (point.getY() - height / 2.0) / pitch());
    AffineTransform.getQuadrantRotateInstance(-turns).transform(offset, offset);
    return new Pointer(offset.getY() + board.rows() / 2.0, offset.getX() + board.columns() / 2.0);
  }
}
