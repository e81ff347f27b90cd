package io.github.boggle4j.examples.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.examples.define.Definition;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.Verdict;
import java.time.Duration;
import java.util.List;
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
    Round round = Round.start(Fixtures.deal().challenge().withMaxLength(4));
    assertThat(Wording.verdict(round.guess("pears"), GameMode.CLASSIC))
        .isEqualTo("PEARS +2, a bonus word");
    assertThat(Wording.words(round.result())).startsWith("0 of ").endsWith("and 2 bonus points");
  }

  @Test
  void aLongGuessLeavesRoomForTheReason() {
    Verdict verdict = Round.start(Fixtures.deal().challenge()).guess("z".repeat(500));
    assertThat(Wording.verdict(verdict, GameMode.CLASSIC))
        .isEqualTo("Z".repeat(20) + "… is not on the board");
  }

  @Test
  void aDefinitionNamesTheBaseWordOfAnInflection() {
    assertThat(Wording.definitions("peas", List.of(new Definition("pea", "noun", "a seed"))))
        .isEqualTo("(noun, pea) a seed");
    assertThat(Wording.definitions("peas", List.of())).contains("no definition");
  }
}
