package io.github.boggle4j.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PointerTest {
  private static final List<Cell> CELLS = Board.parse("abcd/efgh/ijkl/mnop").cells();

  @Test
  void aFastDragSkipsNoTile() {
    assertThat(along(at(0, 0), at(0, 3))).isEqualTo(cells("00 01 02 03"));
    assertThat(along(at(3, 3), at(0, 0))).isEqualTo(cells("33 22 11 00"));
  }

  @Test
  void aDragAlongTheEdgeOfARowSkipsNoTile() {
    assertThat(along(at(0.4, 0), at(0.4, 3))).isEqualTo(cells("00 01 02 03"));
  }

  @Test
  void aSloppyDiagonalCatchesNoCorner() {
    for (double drift = -0.4; drift <= 0.4; drift += 0.05) {
      assertThat(along(at(0, drift), at(3, 3 + drift))).isEqualTo(cells("00 11 22 33"));
    }
  }

  @Test
  void aJumpThatMayHaveGoneEitherWayAddsNoTileInBetween() {
    for (Cell from : CELLS) {
      for (Cell to : CELLS) {
        if (Math.abs((to.row() - from.row()) * (to.column() - from.column())) == 2) {
          for (double off = -0.2; off <= 0.2; off += 0.1) {
            assertThat(along(at(from.row() + off, from.column()), at(to.row(), to.column() + off)))
                .containsExactly(from, to);
          }
        }
      }
    }
  }

  @Test
  void aJumpFromACornerStillTakesATileThatItCrossesInTheMiddle() {
    assertThat(along(at(0.45, 0.55), at(2, 2))).isEqualTo(cells("11 22"));
  }

  @Test
  void lettingGoCountsInATilesCornerButNotBetweenTiles() {
    assertThat(at(1.4, 2.6).cell()).isEqualTo(new Cell(1, 3));
    assertThat(at(1.4, 2.6).isOnTile()).isTrue();
    assertThat(at(1, 2.52).isOnTile()).isFalse();
  }

  private static List<Cell> along(Pointer from, Pointer to) {
    return from.cellsTo(to);
  }

  /** Counts from the first tile's centre. */
  private static Pointer at(double row, double column) {
    return new Pointer(row + 0.5, column + 0.5);
  }

  private static List<Cell> cells(String pairs) {
    return Stream.of(pairs.split(" "))
        .map(pair -> new Cell(pair.charAt(0) - '0', pair.charAt(1) - '0'))
        .toList();
  }
}
