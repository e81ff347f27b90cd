package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.score.Scorer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameModeTest {
  @ParameterizedTest
  @CsvSource({
    "classic,english-1987,3,3,11",
    "big,big-1979,4,3,11",
    "big-official,big-1979,3,4,11",
    "super-big,super-big,4,4,18"
  })
  void theStandardModesFollowTheRules(
      String id, String dice, int minutes, int minLength, int nineLetters) {
    GameMode mode = GameMode.byId(id);
    assertThat(mode.id()).isEqualTo(id);
    assertThat(mode.dice().id()).isEqualTo(dice);
    assertThat(mode.timeLimit()).contains(Duration.ofMinutes(minutes));
    assertThat(mode.minLength()).isEqualTo(minLength);
    assertThat(mode.solver(Fixtures.dictionary("abc abcfedghi")).score(Board.parse("abcdefghi")))
        .isEqualTo(nineLetters + (minLength == 3 ? 1 : 0));
  }

  @Test
  void everyChangeGivesAnIdOfItsOwn() {
    GameMode classic = GameMode.CLASSIC;
    List<GameMode> modes =
        List.of(
            classic,
            classic.withName("big"),
            classic.withName("mine"),
            classic.withDice(DiceSet.FRENCH),
            classic.withoutTimeLimit(),
            classic.withTimeLimit(Duration.ofSeconds(5)),
            classic.withMinLength(1),
            classic.withMinLength(128),
            classic.withScorer(Scorer.superBig()),
            classic.withScorer(String::length),
            GameMode.BIG);
    assertThat(modes).doesNotHaveDuplicates().extracting(GameMode::id).doesNotHaveDuplicates();
    assertThat(classic.withMinLength(3))
        .isEqualTo(classic)
        .hasSameHashCodeAs(classic)
        .hasToString("classic");
  }

  @Test
  void refusesSenselessRules() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameMode.byId("huge"))
        .withMessageContaining("[classic, big, big-official, super-big]");
    assertThatIllegalArgumentException().isThrownBy(() -> GameMode.CLASSIC.withMinLength(0));
    assertThatIllegalArgumentException().isThrownBy(() -> GameMode.CLASSIC.withMinLength(129));
    assertThatIllegalArgumentException().isThrownBy(() -> GameMode.CLASSIC.withName(" "));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameMode.CLASSIC.withName("x".repeat(101)));
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    Duration century = Duration.ofDays(36_525);
    assertThat(GameMode.CLASSIC.withName("n".repeat(100)).name()).hasSize(100);
    assertThat(GameMode.CLASSIC.withTimeLimit(century).timeLimit()).contains(century);
  }
}
