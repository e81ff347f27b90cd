package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Selection;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Shows the board, and passes the pointer on to the game as cells. */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised.
final class BoardView extends JPanel {
  private static final int FLASH_MILLIS = 700;

  private final Game game;
  private final Timer flashEnd = new Timer(FLASH_MILLIS, event -> trace(List.of(), Theme.CYAN));
  private List<Cell> traced = List.of();
  private Color traceColor = Theme.CYAN;
  private TileMarks marks = TileMarks.NONE;
  private Consumer<Optional<Cell>> clickAfterRound = cell -> {};
  private int turns;

  BoardView(Game game) {
    this.game = game;
    flashEnd.setRepeats(false);
    setOpaque(false);
    setPreferredSize(UIScale.scale(new Dimension(480, 480)));
    getAccessibleContext().setAccessibleName("Board");
    Mouse mouse = new Mouse();
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
  }

  BoardGeometry geometry() {
    return new BoardGeometry(game.round().challenge().board(), turns, getWidth(), getHeight());
  }

  void rotate() {
    turns = (turns + 1) % 4;
    // Ends any drag, since rotating moves other tiles under the pointer.
    game.select(Selection::endGesture);
    describe();
    repaint();
  }

  /** Shows a path whenever no word is being put together. */
  void trace(List<Cell> cells, Color color) {
    flashEnd.stop();
    traced = cells;
    traceColor = color;
    repaint();
  }

  void flash(List<Cell> cells, Color color) {
    trace(cells, color);
    flashEnd.start();
  }

  void mark(TileMarks shown) {
    marks = shown;
    repaint();
  }

  /** Passes on each click once the round is over, with the tile if it is on one. */
  void onClickAfterRound(Consumer<Optional<Cell>> listener) {
    clickAfterRound = listener;
  }

  /** Gives a screen reader the rows as they are shown. */
  void describe() {
    Board shown = game.round().challenge().board();
    for (int turn = 0; turn < turns; turn++) {
      shown = shown.rotated();
    }
    getAccessibleContext()
        .setAccessibleDescription(game.round().isPaused() ? coverTitle() : shown.toString());
  }

  private String coverTitle() {
    return game.attempt().hasBegun() ? "Paused" : "Ready?";
  }

  List<Cell> shownPath() {
    return game.selection().text().isEmpty() ? traced : game.selection().path().cells();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    BoardPainter painter = new BoardPainter(g, geometry());
    if (game.round().isPaused()) {
      String action = game.attempt().hasBegun() ? "play on" : "start";
      painter.paintCover(coverTitle(), "Click here or press Enter to " + action);
    } else {
      painter.paint(
          shownPath(), game.selection().text().isEmpty() ? traceColor : Theme.CYAN, marks);
    }
    g.dispose();
  }

  private final class Mouse extends MouseAdapter {
    private Point last = new Point();

    @Override
    public void mousePressed(MouseEvent event) {
      last = event.getPoint();
      Optional<Cell> cell = geometry().cellAt(last);
      if (game.round().isPaused()) {
        game.setPaused(false);
      } else if (game.round().isOver()) {
        clickAfterRound.accept(cell);
      } else if (SwingUtilities.isLeftMouseButton(event) && cell.isPresent()) {
        game.select(selection -> selection.press(cell.get()));
      } else {
        game.select(Selection::clear);
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      BoardGeometry geometry = geometry();
      geometry.pointer(last).cellsTo(geometry.pointer(event.getPoint())).stream()
          .filter(geometry.board()::contains)
          .forEach(cell -> game.select(selection -> selection.drag(cell)));
      last = event.getPoint();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      mouseDragged(event);
      geometry()
          .cellAt(last)
          .filter(cell -> geometry().pointer(last).isOnTile())
          .ifPresent(cell -> game.select(selection -> selection.dragLast(cell)));
      game.release();
    }
  }
}
