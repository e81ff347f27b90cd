package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectionTest {
  private final Selection selection = new Selection(Fixtures.deal().challenge());

  @Test
  void aDragGrowsAndBacksUp() {
    assertThat(drag("00 01 02 01 11")).isTrue();
    assertThat(selection.text()).isEqualTo("pea");
  }

  @Test
  void draggingAllTheWayBackGuessesNothing() {
    assertThat(drag("00 01 00")).isFalse();
    assertThat(selection.text()).isEmpty();
  }

  @Test
  void aClickOutOfReachStartsAWordAndOneOnTheLastTileCompletesIt() {
    assertThat(List.of(drag("33"), drag("00"), drag("01"), drag("11"), drag("11")))
        .containsExactly(false, false, false, false, true);
    assertThat(selection.text()).isEqualTo("pea");
  }

  @Test
  void aDragForgetsAStrayClick() {
    drag("10");
    drag("00 01 11");
    assertThat(selection.text()).isEqualTo("pea");
  }

  @Test
  void typingGoesOnFromTheClickedTiles() {
    drag("31");
    selection.type("er");
    assertThat(selection.path().cells()).isEqualTo(Fixtures.cells("31 32"));
  }

  @Test
  void textThatLeavesTheBoardHasNoPathUntilItIsCorrected() {
    selection.type("pez");
    assertThat(selection.isOffBoard()).isTrue();
    selection.type("PE");
    assertThat(selection.path().cells()).isEqualTo(Fixtures.cells("00 01"));
  }

  @Test
  void halfOfQuLightsTheTileButDoesNotSpellIt() {
    Challenge challenge = Fixtures.deal(GameMode.CLASSIC, Board.parse("E Qu / I P")).challenge();
    Selection qu = new Selection(challenge);
    qu.type("eq");
    assertThat(qu.path().word()).isEqualTo("equ");
    assertThat(qu.guessIn(Round.start(challenge)).word()).isEqualTo("eq");
  }

  @Test
  void lettingGoAddsATileButTakesNoneOff() {
    selection.press(new Cell(0, 0));
    Fixtures.cells("01 11 01").forEach(selection::dragLast);
    assertThat(selection.text()).isEqualTo("pea");
  }

  private boolean drag(String pairs) {
    List<Cell> cells = Fixtures.cells(pairs);
    selection.press(cells.get(0));
    cells.forEach(selection::drag);
    return selection.release();
  }
}
