package io.github.boggle4j.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.SavedMatch;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchClockTest {
  private static final GameMode GENEROUS =
      GameMode.CLASSIC
          .withTimeLimit(Duration.ofSeconds(30))
          .withClock(ClockRules.standard().withTimePerWord(Duration.ofSeconds(60)));

  private final FakeTicker ticker = new FakeTicker();

  private Match start(GameMode mode, SharingRule rule) {
    return Match.start(
        Challenge.of(mode, Board.parse("cat/dog"), Language.english()), rule, List.of("A"), ticker);
  }

  @ParameterizedTest
  @EnumSource(SharingRule.class)
  void aLatecomerHasTheTimeLeftInTheMatchEvenAfterASave(SharingRule rule) {
    Match match = start(GENEROUS, rule);
    match.guess("A", "cat");
    ticker.passSeconds(40);
    match.join("B");
    assertThat(match.remaining("B")).contains(Duration.ofSeconds(50));
    assertThat(match.guess("B", "dog").isAccepted()).isTrue();

    Match again =
        SavedMatch.parse(SavedMatch.of(match).toText()).restore(match.challenge(), ticker);
    assertThat(again.remaining("B"))
        .isEqualTo(match.remaining("B"))
        .contains(Duration.ofSeconds(110));
  }

  @Test
  void nobodyRevivesAMatchByJoiningIt() {
    Match match =
        start(GENEROUS.withClock(ClockRules.standard().withMissLimit(1)), SharingRule.CANCEL);
    ticker.passSeconds(3);
    match.guess("A", "zzz");
    ticker.passSeconds(2);
    match.join("B");
    assertThat(match.guess("B", "dog").outcome()).isEqualTo(Outcome.OVER);
    assertThat(match.elapsed()).hasSeconds(3);
  }

  @ParameterizedTest
  @EnumSource(SharingRule.class)
  void aFinishedMatchHasNoTimeLeftForAnyone(SharingRule rule) {
    for (GameMode mode : List.of(GameMode.CLASSIC, GENEROUS)) {
      Match match = start(mode, rule);
      match.finish();
      assertThat(match.remaining()).isEqualTo(match.remaining("A")).contains(Duration.ZERO);
    }
  }
}
