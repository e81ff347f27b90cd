package io.github.boggle4j.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import java.time.LocalDate;
import java.time.Period;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dailies and difficulties in languages other than English. */
class LanguagePuzzleTest {
  private static final LocalDate FIRST = LocalDate.of(2027, 1, 1);
  private static final Language FRENCH = Language.byId("fr");
  private static final GameMode TWISTED =
      GameMode.CLASSIC.withoutDiagonals().withPremiums(List.of(Premium.TRIPLE_WORD));

  @Test
  void dailyBoardsNeverChange() {
    List<List<String>> golden = Fixtures.table("stored/daily-languages-1.tsv");
    assertThat(golden).hasSize(48);
    for (List<String> row : golden) {
      Language language = Language.byId(row.get(0));
      assertThat(
              Stream.concat(GameMode.standardModes().stream(), Stream.of(TWISTED))
                  .map(mode -> DailyPuzzle.of(LocalDate.parse(row.get(1)), mode, language).board()))
          .containsExactlyElementsOf(row.stream().skip(2).map(Board::parse).toList());
    }
  }

  /** The larger boards hold twice as many words, so a part of their days is enough. */
  @Tag("sweep")
  @ParameterizedTest
  @ValueSource(strings = {"fr", "es", "de", "pt"})
  void everyDayInTenYearsHasTwentyWords(String id) {
    Language language = Language.byId(id);
    for (GameMode mode : GameMode.standardModes()) {
      int step = mode.equals(GameMode.CLASSIC) ? 1 : 30;
      assertThat(
              FIRST
                  .datesUntil(FIRST.plusYears(10), Period.ofDays(step))
                  .parallel()
                  .map(date -> DailyPuzzle.of(date, mode, language))
                  .filter(daily -> challenge(daily, language).words().size() < 20))
          .isEmpty();
    }
  }

  private static Challenge challenge(DailyPuzzle daily, Language language) {
    return Challenge.of(daily.mode(), daily.board(), language);
  }

  @Test
  void aDailyGoesByTheLanguagesIdAndDiceAndNotByItsWords() {
    Language corrected = Language.of("fr", WordList.of(List.of("zut"))).withDice(DiceSet.FRENCH);
    assertThat(DailyPuzzle.of(FIRST, GameMode.CLASSIC, FRENCH).board())
        .isEqualTo(DailyPuzzle.of(FIRST, GameMode.CLASSIC, corrected).board())
        .isNotEqualTo(DailyPuzzle.of(FIRST, GameMode.CLASSIC, Language.byId("de")).board());
    assertThat(DailyPuzzle.of(FIRST, GameMode.BIG, Language.english()).board())
        .isEqualTo(DailyPuzzle.of(FIRST, GameMode.BIG, Language.english()).board());
  }

  @Test
  void onlyStandardDiceGiveWayToTheLanguages() {
    DailyPuzzle daily = DailyPuzzle.of(FIRST, GameMode.CLASSIC, FRENCH);
    assertThat(daily.mode().dice()).isEqualTo(DiceSet.FRENCH);
    assertThat(DailyPuzzle.of(FIRST, daily.mode(), FRENCH).board()).isEqualTo(daily.board());
    GameMode chosen = GameMode.CLASSIC.withDice(DiceSet.ITALIAN);
    assertThat(DailyPuzzle.of(FIRST, chosen, FRENCH).mode().dice()).isEqualTo(chosen.dice());
  }

  @Test
  void aSavedDailyTellsItsDateAndItsSummaryNamesTheLanguage() {
    Language own = Language.of("ru", WordList.of(List.of("кот", "ток", "рот", "море")));
    for (Language language : List.of(FRENCH, own)) {
      DailyPuzzle daily = DailyPuzzle.of(FIRST, TWISTED, language);
      Round round = Round.start(challenge(daily, language));
      SavedRound saved = SavedRound.parse(SavedRound.of(round).toText());
      assertThat(saved.dailyDate(FIRST.plusDays(40))).contains(FIRST);
      assertThat(daily.summary(round.result()))
          .startsWith("Daily Boggle 2027-01-01 (classic, " + language.id() + ")\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fr", "es", "de", "pt"})
  void difficultyGoesByTheLanguagesCommonWords(String id) {
    Language language = Language.byId(id);
    Solver solver = Solver.of(language.dictionary());
    long below = 0;
    for (Difficulty difficulty : List.of(Difficulty.HARD, Difficulty.NORMAL, Difficulty.EASY)) {
      LongSummaryStatistics counts =
          difficulty
              .generator(GameMode.CLASSIC, language)
              .boards(1)
              .limit(10)
              .mapToLong(
                  board -> solver.solve(board).words().stream().filter(language::isCommon).count())
              .summaryStatistics();
      assertThat(counts.getCount()).isEqualTo(10);
      assertThat(counts.getMin()).isGreaterThan(below);
      below = counts.getMax();
    }
  }

  @Test
  void aDifficultysBoardsHaveTheLanguagesDiceAndTheModesTwists() {
    Board board = Difficulty.EASY.generator(TWISTED, FRENCH).generate(1).orElseThrow();
    assertThat(board.hasDiagonals()).isFalse();
    assertThat(board.premiums().values()).containsExactly(Premium.TRIPLE_WORD);
    assertThat(Difficulty.EASY.generator(TWISTED.withDice(DiceSet.FRENCH), FRENCH).generate(1))
        .contains(board);
  }
}
