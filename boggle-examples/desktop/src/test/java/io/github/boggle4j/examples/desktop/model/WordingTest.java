package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.definitions.Definition;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.language.Language;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordingTest {
  @Test
  void theClockShowsZeroOnlyWhenTheTimeIsUp() {
    assertThat(Wording.clock(Duration.ofMillis(179_001))).isEqualTo("3:00");
    assertThat(Wording.clock(Duration.ofNanos(1))).isEqualTo("0:01");
    assertThat(Wording.clock(Duration.ZERO)).isEqualTo("0:00");
  }

  @Test
  void aBonusWordIsCalledOneAndCountedApart() {
    Challenge challenge =
        Fixtures.deal(GameMode.CLASSIC, Board.parse("cats/####")).challenge().withMaxLength(3);
    Round round = Round.start(challenge);
    round.guess("cat");
    assertThat(Wording.verdict(round.guess("cats"), challenge)).isEqualTo("CATS +1, a bonus word");
    assertThat(Wording.points(round.result())).isEqualTo("1 of 1 point");
    assertThat(Wording.words(round.result())).isEqualTo("1 of 1 word, and 1 bonus point");
    assertThat(Wording.abandonQuestion(round.result()))
        .startsWith("You have found 1 word, and 1 bonus point.");
  }

  @Test
  void aMissThatCostsTimeSaysSo() {
    Challenge precise =
        Fixtures.deal(Clock.PRECISION.applyTo(GameMode.CLASSIC), Fixtures.BOARD).challenge();
    Round round = Round.start(precise);
    assertThat(
            Stream.of("zzz", "plsi", "pe").map(word -> Wording.verdict(round.guess(word), precise)))
        .containsExactly(
            "ZZZ is not on the board: −10 seconds",
            "PLSI is not in the dictionary: −10 seconds",
            "PE is too short: words need 3 letters");
  }

  @Test
  void aWordIsShownWithItsAccents() {
    Challenge french = Challenge.of(GameMode.CLASSIC, Board.parse("et/es"), Language.byId("fr"));
    assertThat(Wording.verdict(Round.start(french).guess("ete"), french)).isEqualTo("ÉTÉ +1");
  }

  @Test
  void aLongGuessLeavesRoomForTheReason() {
    Verdict verdict = Round.start(Fixtures.deal().challenge()).guess("z".repeat(500));
    assertThat(Wording.verdict(verdict, Fixtures.deal().challenge()))
        .isEqualTo("Z".repeat(20) + "… is not on the board");
  }

  @Test
  void aDefinitionNamesTheBaseWordOfAnInflection() {
    assertThat(Wording.definitions("peas", List.of(new Definition("pea", "noun", "a seed"))))
        .isEqualTo("(noun, pea) a seed");
    assertThat(Wording.definitions("peas", List.of())).contains("no definition");
  }
}
