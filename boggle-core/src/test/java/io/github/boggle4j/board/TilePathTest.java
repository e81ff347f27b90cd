package io.github.boggle4j.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilePathTest {
  private final Board board = Board.parse("cat/s#e/Qu i p");
  private final TilePath cat = TilePath.of(board, Fixtures.cells(0, 0, 0, 1, 0, 2));

  @Test
  void draggingAddsATouchingTile() {
    assertThat(cat.dragTo(new Cell(1, 2)).word()).isEqualTo("cate");
    assertThat(TilePath.empty(board).dragTo(new Cell(2, 0)).dragTo(new Cell(2, 1)).word())
        .isEqualTo("qui");
  }

  @Test
  void draggingBackDropsTheLastTile() {
    assertThat(cat.dragTo(new Cell(0, 1)))
        .isEqualTo(TilePath.of(board, Fixtures.cells(0, 0, 0, 1)))
        .hasSameHashCodeAs(cat.withoutLast())
        .isNotEqualTo(cat);
    assertThat(cat.withoutLast().dragTo(new Cell(0, 0)).word()).isEqualTo("c");
  }

  @ParameterizedTest
  @CsvSource({"0,0", "0,2", "2,2", "1,1", "0,3"})
  void draggingAnywhereElseChangesNothing(int row, int column) {
    assertThat(cat.dragTo(new Cell(row, column))).isEqualTo(cat);
    assertThat(cat.tap(new Cell(row, column))).isEqualTo(cat);
  }

  @Test
  void tapsWorkAsDragsAndCanClear() {
    assertThat(cat.tap(new Cell(0, 1)).tap(new Cell(0, 0)).word()).isEqualTo("c");
    assertThat(
            TilePath.empty(board).tap(new Cell(0, 0)).tap(new Cell(0, 0)).withoutLast().isEmpty())
        .isTrue();
  }

  @Test
  void isAlwaysLegal() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TilePath.of(board, Fixtures.cells(0, 0, 1, 1)))
        .withMessage("not a legal path: cell (1, 1) is blocked");
    assertThat(cat).isNotEqualTo(TilePath.of(Board.parse("cat/"), cat.cells()));
  }
}
