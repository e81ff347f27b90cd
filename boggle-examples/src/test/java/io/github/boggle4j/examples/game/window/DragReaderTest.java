package io.github.boggle4j.examples.game.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.game.Fixtures;
import java.awt.geom.Point2D;
import org.junit.jupiter.api.Test;

class DragReaderTest {
  private final BoardGeometry geometry = new BoardGeometry(Fixtures.BOARD, 0, 600, 424);
  private final DragReader drag = new DragReader(geometry);

  @Test
  void aFastDragSkipsNoTile() {
    assertThat(drag.cellsAlong(at(0, 0), at(0, 3))).isEqualTo(Fixtures.cells("00 01 02 03"));
    assertThat(drag.cellsAlong(at(3, 3), at(0, 0))).isEqualTo(Fixtures.cells("33 22 11 00"));
  }

  @Test
  void aDragAlongTheEdgeOfARowSkipsNoTile() {
    assertThat(drag.cellsAlong(at(0.4, 0), at(0.4, 3))).isEqualTo(Fixtures.cells("00 01 02 03"));
  }

  @Test
  void aSloppyDiagonalCatchesNoCorner() {
    for (double drift = -0.4; drift <= 0.4; drift += 0.05) {
      assertThat(drag.cellsAlong(at(0, drift), at(3, 3 + drift)))
          .isEqualTo(Fixtures.cells("00 11 22 33"));
    }
  }

  @Test
  void aJumpThatMayHaveGoneEitherWayAddsNoTileInBetween() {
    for (Cell from : Fixtures.BOARD.cells()) {
      for (Cell to : Fixtures.BOARD.cells()) {
        if (Math.abs((to.row() - from.row()) * (to.column() - from.column())) == 2) {
          for (double off = -0.2; off <= 0.2; off += 0.1) {
            assertThat(
                    drag.cellsAlong(
                        at(from.row() + off, from.column()), at(to.row(), to.column() + off)))
                .containsExactly(from, to);
          }
        }
      }
    }
  }

  @Test
  void aJumpFromACornerStillTakesATileThatItCrossesInTheMiddle() {
    assertThat(drag.cellsAlong(at(0.45, 0.55), at(2, 2))).isEqualTo(Fixtures.cells("11 22"));
  }

  @Test
  void lettingGoCountsInATilesCornerButNotBetweenTiles() {
    assertThat(drag.releasedOn(at(1.4, 2.6))).contains(new Cell(1, 3));
    assertThat(drag.releasedOn(at(1, 2.52))).isEmpty();
  }

  private Point2D at(double row, double column) {
    Point2D first = geometry.centre(new Cell(0, 0));
    return new Point2D.Double(
        first.getX() + column * geometry.pitch(), first.getY() + row * geometry.pitch());
  }
}
