package io.github.boggle4j.examples.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.desktop.model.Fixtures;
import java.awt.geom.Point2D;
import org.junit.jupiter.api.Test;

class BoardGeometryTest {
  private final BoardGeometry geometry = new BoardGeometry(Fixtures.BOARD, 0, 600, 424);

  @Test
  void aClickCountsInACornerButNotBesideTheBoard() {
    assertThat(geometry.cellAt(at(1.45, 1.45))).contains(new Cell(1, 1));
    assertThat(geometry.cellAt(at(0, -0.6))).isEmpty();
  }

  @Test
  void aTurnedViewShowsWhatTheTurnedBoardWould() {
    Board board = Board.parse("abcd/efgh/ijkl");
    Board turned = board;
    for (int turns = 0; turns < 4; turns++) {
      BoardGeometry view = new BoardGeometry(board, turns, 500, 300);
      BoardGeometry plain = new BoardGeometry(turned, 0, 500, 300);
      for (Cell cell : board.cells()) {
        assertThat(view.cellAt(view.centre(cell))).contains(cell);
        assertThat(plain.cellAt(view.centre(cell)).map(turned::tile)).contains(board.tile(cell));
        assertThat(view.tray().contains(view.centre(cell))).isTrue();
      }
      turned = turned.rotated();
    }
  }

  private Point2D at(double row, double column) {
    Point2D first = geometry.centre(new Cell(0, 0));
    return new Point2D.Double(
        first.getX() + column * geometry.pitch(), first.getY() + row * geometry.pitch());
  }
}
