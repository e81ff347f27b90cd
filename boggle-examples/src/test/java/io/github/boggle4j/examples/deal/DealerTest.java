package io.github.boggle4j.examples.deal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.Difficulty;
import io.github.boggle4j.words.English;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class DealerTest {
  private static final LocalDate TODAY = LocalDate.of(2027, 1, 31);

  private final Dealer dealer = new Dealer(English.dictionary(), dealt -> dealt, () -> TODAY);

  @Test
  void theDailyBoardIsThatOfTheRulesPlayed() {
    GameMode longWords = GameMode.CLASSIC.withMinLength(4);
    assertThat(dealer.daily(longWords).challenge().board())
        .isEqualTo(DailyPuzzle.of(TODAY, longWords).board())
        .isNotEqualTo(dealer.daily(GameMode.CLASSIC).challenge().board());
  }

  @Test
  void aLevelGivesTheSameBoardAtEveryLengthOfRound() {
    GameMode quick = GameMode.CLASSIC.withTimeLimit(Duration.ofSeconds(30));
    Deal usual = dealer.roll(GameMode.CLASSIC, Level.HARD, 7);
    Deal shorter = dealer.roll(quick, Level.HARD, 7);
    assertThat(Difficulty.HARD.generator(GameMode.CLASSIC).generate(7))
        .contains(usual.challenge().board())
        .contains(shorter.challenge().board());
    assertThat(shorter.challenge().mode()).isEqualTo(quick);
  }

  @Test
  void onlyWordsThatAreKnownToBeCommonOrRareHaveLevels() {
    assertThat(dealer.usualLevel()).isEqualTo(Level.NORMAL);
    assertThat(new Dealer(word -> true, dealt -> dealt, () -> TODAY).usualLevel())
        .isEqualTo(Level.PLAIN);
  }
}
