package io.github.boggle4j.examples.common.deal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.Difficulty;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.WordList;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DealerTest {
  private static final LocalDate TODAY = LocalDate.of(2027, 1, 31);
  private static final Language FRENCH = Language.byId("fr");

  private final Dealer dealer = new Dealer(Language.english(), HouseRules.NONE, () -> TODAY);
  private final Dealer french = new Dealer(FRENCH, HouseRules.NONE, () -> TODAY);

  @Test
  void theDailyBoardIsThatOfTheRulesPlayed() {
    GameMode longWords = GameMode.CLASSIC.withMinLength(4);
    assertThat(dealer.daily(longWords).challenge().board())
        .isEqualTo(DailyPuzzle.of(TODAY, longWords, Language.english()).board())
        .isNotEqualTo(dealer.daily(GameMode.CLASSIC).challenge().board());
  }

  @Test
  void aShortestWordOverTheCapIsRefused() {
    HouseRules capped = new HouseRules(same -> same, challenge -> challenge.withMaxLength(4));
    Dealer brief = new Dealer(Language.english(), capped, () -> TODAY);
    assertThat(brief.daily(GameMode.CLASSIC.withMinLength(4)).challenge().words()).isNotEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> brief.daily(GameMode.CLASSIC.withMinLength(5)))
        .withMessageContaining("5 letters, which is over --max-length");
  }

  @Test
  void aLevelGivesTheSameBoardAtEveryLengthOfRound() {
    GameMode quick = GameMode.CLASSIC.withTimeLimit(Duration.ofSeconds(30));
    Deal usual = dealer.roll(GameMode.CLASSIC, Level.HARD, 7);
    Deal shorter = dealer.roll(quick, Level.HARD, 7);
    assertThat(Difficulty.HARD.generator(GameMode.CLASSIC, Language.english()).generate(7))
        .contains(usual.challenge().board())
        .contains(shorter.challenge().board());
    assertThat(shorter.challenge().mode()).isEqualTo(quick);
  }

  @Test
  void onlyWordsThatAreKnownToBeCommonOrRareHaveLevels() {
    assertThat(dealer.usualLevel()).isEqualTo(Level.NORMAL);
    assertThat(new Dealer(word -> true, HouseRules.NONE, () -> TODAY).usualLevel())
        .isEqualTo(Level.PLAIN);
  }

  @Test
  void aLanguageBringsItsDiceItsLevelsAndItsDaily() {
    assertThat(french.roll(GameMode.CLASSIC, Level.PLAIN, 7).challenge().board())
        .isEqualTo(DiceSet.FRENCH.roll(7));
    assertThat(
            french
                .roll(GameMode.CLASSIC.withDice(DiceSet.ITALIAN), Level.PLAIN, 7)
                .challenge()
                .board())
        .isEqualTo(DiceSet.ITALIAN.roll(7));
    assertThat(Difficulty.NORMAL.generator(GameMode.CLASSIC, FRENCH).generate(7))
        .contains(french.roll(GameMode.CLASSIC, french.usualLevel(), 7).challenge().board());
    Deal daily = french.daily(GameMode.CLASSIC);
    assertThat(daily.challenge().board())
        .isEqualTo(DailyPuzzle.of(TODAY, GameMode.CLASSIC, FRENCH).board());
    assertThat(daily.challenge().language()).isEqualTo(FRENCH);
  }

  @Test
  void aCodeAndASavedRoundArePlayedInTheirOwnLanguage() {
    Challenge daily = french.daily(GameMode.CLASSIC).challenge();
    Deal shared = dealer.shared(ShareCode.of(daily).toString());
    assertThat(shared.challenge().words()).isEqualTo(daily.words());
    assertThat(shared.warning()).isEmpty();
    assertThat(shared.isEnglish()).isFalse();
    Deal saved = dealer.saved(SavedRound.of(Round.start(daily)));
    assertThat(saved.challenge().words()).isEqualTo(daily.words());
    assertThat(saved.origin()).isEqualTo(TODAY.toString());
    String english = ShareCode.of(dealer.daily(GameMode.CLASSIC).challenge()).toString();
    assertThat(french.shared(english).isEnglish()).isTrue();
  }

  @Test
  void aCodeInSomeonesOwnLanguageNeedsThatPack() {
    Language dutch = Language.of("nl", WordList.of(List.of("kat")));
    String code =
        ShareCode.of(Challenge.of(GameMode.CLASSIC, Board.parse("ka/t#"), dutch)).toString();
    assertThat(new Dealer(dutch, HouseRules.NONE, () -> TODAY).shared(code).challenge().maximum())
        .isOne();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dealer.shared(code))
        .withMessageContaining("\"nl\"");
  }
}
