package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws one frame of the board, in shapes, so that it is sharp at any size and scale. */
final class BoardPainter {
  /** A tile's side, in cells. The rest is the gap in which the path shows. */
  private static final double TILE = 0.82;

  private final Graphics2D g;
  private final BoardGeometry geometry;
  private final double pitch;

  BoardPainter(Graphics2D g, BoardGeometry geometry) {
    this.g = g;
    this.geometry = geometry;
    this.pitch = geometry.pitch();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /** Returns the window's icon: a board of one tile. */
  static Image icon(int side) {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    Board board = Board.of(1, 1, List.of(Tile.of("b")));
    new BoardPainter(g, new BoardGeometry(board, 0, side, side))
        .paint(board.cells(), Theme.CYAN, TileMarks.NONE);
    g.dispose();
    return image;
  }

  void paintCover(String title, String advice) {
    paintTray();
    Point2D middle = new Point2D.Double(geometry.width() / 2.0, geometry.height() / 2.0);
    double size = geometry.tray().getWidth();
    g.setColor(Theme.TEXT);
    text(title, moved(middle, 0, -size * 0.03), size * 0.11, size);
    g.setColor(Theme.MUTED);
    text(advice, moved(middle, 0, size * 0.09), size * 0.04, size);
  }

  void paint(List<Cell> path, Color color, TileMarks marks) {
    paintTray();
    geometry.board().cells().stream()
        .filter(cell -> !path.contains(cell))
        .forEach(
            cell -> paintTile(cell, marks.dimmed().contains(cell) ? Theme.MUTED : Theme.IVORY));
    g.setColor(color);
    g.setStroke(stroke(0.2));
    for (int i = 1; i < path.size(); i++) {
      g.draw(new Line2D.Double(geometry.centre(path.get(i - 1)), geometry.centre(path.get(i))));
    }
    path.forEach(cell -> paintTile(cell, color));
    for (int i = 1; i < path.size(); i++) {
      paintArrow(geometry.centre(path.get(i - 1)), geometry.centre(path.get(i)));
    }
    if (!path.isEmpty()) {
      g.setColor(Color.WHITE);
      g.setStroke(stroke(0.035));
      g.draw(square(geometry.centre(path.get(0)), TILE));
    }
    geometry.board().premiums().forEach(this::paintPremium);
    paintMarks(marks);
  }

  private void paintMarks(TileMarks marks) {
    g.setColor(Theme.CYAN);
    g.setStroke(stroke(0.05));
    marks.ringed().forEach(cell -> g.draw(square(geometry.centre(cell), TILE + 0.1)));
    g.setColor(Theme.RAISED);
    marks
        .counts()
        .forEach(
            (cell, count) ->
                text(
                    count.toString(),
                    moved(geometry.centre(cell), pitch * 0.24, -pitch * 0.29),
                    pitch * 0.16,
                    pitch * 0.24));
  }

  private void paintPremium(Cell cell, Premium premium) {
    int times = Math.max(premium.wordMultiplier(), premium.letterMultiplier());
    Point2D centre = moved(geometry.centre(cell), -pitch * 0.28, -pitch * 0.33);
    double wide = pitch * 0.34;
    double high = pitch * 0.22;
    g.setColor(times == 2 ? Theme.VIOLET : Theme.CRIMSON);
    g.fill(
        new RoundRectangle2D.Double(
            centre.getX() - wide / 2, centre.getY() - high / 2, wide, high, high, high));
    g.setColor(Color.WHITE);
    text(times + (premium.wordMultiplier() > 1 ? "W" : "L"), centre, pitch * 0.14, wide * 0.8);
  }

  private void paintTray() {
    Rectangle2D tray = geometry.tray();
    double arc = pitch * 0.4;
    g.setColor(Theme.SURFACE);
    g.fill(
        new RoundRectangle2D.Double(
            tray.getX(), tray.getY(), tray.getWidth(), tray.getHeight(), arc, arc));
  }

  private void paintTile(Cell cell, Color face) {
    Tile tile = geometry.board().tile(cell);
    Point2D centre = geometry.centre(cell);
    if (tile.isBlocked()) {
      g.setColor(Theme.BACKGROUND);
      g.fill(square(centre, TILE));
      return;
    }
    g.setColor(face.darker());
    g.fill(square(moved(centre, 0, pitch * 0.04), TILE));
    g.setColor(face);
    g.fill(square(centre, TILE));
    g.setColor(Theme.BACKGROUND);
    text(tile.label(), centre, pitch * 0.46, pitch * (tile.label().length() > 2 ? 0.7 : 0.6));
    if (tile.value().isPresent()) {
      Point2D corner = moved(centre, pitch * 0.22, pitch * 0.3);
      text(String.valueOf(tile.value().getAsInt()), corner, pitch * 0.16, pitch * 0.26);
    }
  }

  private void paintArrow(Point2D from, Point2D to) {
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(-0.045 * pitch, -0.045 * pitch);
    arrow.lineTo(0.06 * pitch, 0);
    arrow.lineTo(-0.045 * pitch, 0.045 * pitch);
    // Diagonals may cross at their midpoints, so their arrows are drawn a little further on.
    double part = from.distance(to) > 1.2 * pitch ? 0.6 : 0.5;
    double dx = to.getX() - from.getX();
    double dy = to.getY() - from.getY();
    AffineTransform place =
        AffineTransform.getTranslateInstance(from.getX() + part * dx, from.getY() + part * dy);
    place.rotate(dx, dy);
    g.setColor(Theme.BACKGROUND);
    g.fill(place.createTransformedShape(arrow));
  }

  /** Centres text on its capitals' height, so that Q and Qu share a baseline with the rest. */
  private void text(String text, Point2D centre, double size, double maxWidth) {
    Font font = Theme.font(Font.BOLD, 1).deriveFont((float) size);
    FontRenderContext context = new FontRenderContext(null, true, true);
    TextLayout layout = new TextLayout(text, font, context);
    Rectangle2D ink = layout.getBounds();
    double capitals = new TextLayout("H", font, context).getBounds().getHeight();
    double shrink = Math.min(1, maxWidth / ink.getWidth());
    AffineTransform place = AffineTransform.getTranslateInstance(centre.getX(), centre.getY());
    place.scale(shrink, shrink);
    place.translate(-ink.getCenterX(), capitals / 2);
    g.fill(layout.getOutline(place));
  }

  private Shape square(Point2D centre, double cells) {
    double side = cells * pitch;
    return new RoundRectangle2D.Double(
        centre.getX() - side / 2, centre.getY() - side / 2, side, side, side * 0.36, side * 0.36);
  }

  private Stroke stroke(double cells) {
    return new BasicStroke((float) (cells * pitch), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private static Point2D moved(Point2D point, double dx, double dy) {
    return new Point2D.Double(point.getX() + dx, point.getY() + dy);
  }
}
