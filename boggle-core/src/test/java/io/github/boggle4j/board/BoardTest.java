package io.github.boggle4j.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.boggle4j.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
  private final Board board = Board.parse("abc/de#");

  @Test
  void givesItsTiles() {
    assertThat(List.of(board.rows(), board.columns())).containsExactly(2, 3);
    assertThat(board.tile(new Cell(1, 0))).isEqualTo(Tile.of("D"));
    assertThat(board.tile(1, 2).isBlocked()).isTrue();
    assertThat(board.cells()).isEqualTo(Fixtures.cells(0, 0, 0, 1, 0, 2, 1, 0, 1, 1, 1, 2));
  }

  @ParameterizedTest
  @CsvSource({"-1,0", "0,-1", "2,0", "0,3"})
  void refusesCellsOffTheBoard(int row, int column) {
    assertThat(board.contains(new Cell(row, column))).isFalse();
    assertThatThrownBy(() -> board.tile(row, column))
        .isInstanceOf(IndexOutOfBoundsException.class)
        .hasMessageContaining("off the 2x3 board");
  }

  @Test
  void turnsClockwise() {
    assertThat(board.rotated()).isEqualTo(Board.parse("da/eb/#c"));
  }

  @Test
  void equalityTakesShapeAndTiles() {
    assertThat(board)
        .isEqualTo(Board.parse("ABC/DE#"))
        .hasSameHashCodeAs(Board.parse("ABC/DE#"))
        .isNotEqualTo(Board.parse("ab/cd/e#"))
        .isNotEqualTo(Board.parse("abc/def"));
  }

  @Test
  void refusesBadSizesAndTiles() {
    List<Tile> one = List.of(Tile.of("a"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(0, 1, List.of()))
        .withMessageContaining("not 0x1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(1, 1001, one))
        .withMessageContaining("not 1x1001");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(2, 3, one))
        .withMessageContaining("takes 6 tiles, not 1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Tile.of("a1"))
        .withMessageContaining("\"a1\"");
    assertThatIllegalArgumentException().isThrownBy(() -> Tile.of(""));
    assertThatIllegalArgumentException().isThrownBy(() -> Tile.of("a".repeat(17)));
    assertThat(Tile.of("a".repeat(16)).letters()).hasSize(16);
  }
}
