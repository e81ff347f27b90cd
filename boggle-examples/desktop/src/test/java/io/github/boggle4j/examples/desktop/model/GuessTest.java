package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a word scores and how it is shown, however it is entered. */
class GuessTest extends GameFixture {
  private static final Board PREMIUM = Board.parse("C A T / X A(TW) X / D O G");

  @Test
  void aTypedWordLightsAndScoresItsBestPath() {
    play(Fixtures.deal(GameMode.CLASSIC, PREMIUM));
    List.of("c", "ca", "cat").forEach(text -> game.select(selection -> selection.type(text)));
    assertThat(game.selection().path().cells()).isEqualTo(Fixtures.cells("00 11 02"));
    game.submit();
    assertThat(game.round().score()).isEqualTo(3);
    assertThat(lit.cells()).isEqualTo(Fixtures.cells("00 11 02"));
  }

  @Test
  void aTracedWordScoresItsOwnPath() {
    play(Fixtures.deal(GameMode.CLASSIC, PREMIUM));
    Fixtures.cells("00 01 02").forEach(cell -> game.select(selection -> selection.press(cell)));
    game.submit();
    assertThat(game.round().score()).isEqualTo(1);
  }

  @Test
  void aChosenLengthAndShortestWordHaveTheirOwnBestScore() {
    play(Fixtures.deal());
    game.newGame(Choices.USUAL.withLanguage("pt").withLevel(Level.EASY).withLengths(600, 4));
    findWords(1);
    game.finish();
    assertThat(game.bestScores())
        .containsExactly(
            new BestScore("Classic", "4×4 · 10:00 · 4+ letters", game.round().score()));
  }

  @Test
  void theSpellingThatWasTypedOutlastsTheWindow() {
    Challenge french = Challenge.of(GameMode.CLASSIC, Board.parse("su/re"), Language.byId("fr"));
    play(new Deal(french, null, "", ""));
    guess("SÛR");
    assertThat(Wording.verdict(verdicts.get(0), french)).isEqualTo("SÛR +1");
    reopen();
    assertThat(game.attempt().spelling("sur")).isEqualTo("sûr");
  }
}
