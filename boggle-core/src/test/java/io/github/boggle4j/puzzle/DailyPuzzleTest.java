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
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solver;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DailyPuzzleTest {
  private static final LocalDate FIRST = LocalDate.of(2027, 1, 1);

  @Test
  void aYearOfBoardsNeverChanges() {
    List<List<String>> golden = Fixtures.table("stored/daily-1.tsv");
    assertThat(golden).hasSize(365);
    for (List<String> row : golden) {
      assertThat(
              GameMode.standardModes().stream()
                  .map(
                      mode ->
                          DailyPuzzle.of(LocalDate.parse(row.get(0)), mode, Language.english())
                              .board()))
          .containsExactlyElementsOf(row.stream().skip(1).map(Board::parse).toList());
    }
  }

  @Tag("sweep")
  @ParameterizedTest
  @ValueSource(strings = {"classic", "big", "big-official", "super-big"})
  void noDayInTenYearsIsBarren(String id) {
    GameMode mode = GameMode.byId(id);
    Solver solver = mode.solver(English.dictionary());
    List<Board> boards =
        FIRST
            .datesUntil(FIRST.plusYears(10))
            .map(date -> DailyPuzzle.of(date, mode, Language.english()).board())
            .toList();
    assertThat(Set.copyOf(boards)).hasSameSizeAs(boards);
    assertThat(boards.stream().map(solver::solve))
        .allMatch(
            solution ->
                solution.wordCount() >= 40
                    && solution.words().stream().filter(Language.english()::isCommon).count()
                        >= 15);
  }

  @Test
  void aSaveWithoutADateIsRecognisedForAYear() {
    Board board = DailyPuzzle.of(FIRST, GameMode.BIG, Language.english()).board();
    GameMode undated = GameMode.BIG.withName("daily-big");
    assertThat(dateOf(undated, board, FIRST.plusDays(366))).contains(FIRST);
    assertThat(dateOf(undated, board, FIRST.plusDays(367))).isEmpty();
    assertThat(dateOf(GameMode.BIG, board, FIRST)).isEmpty();
    assertThat(dateOf(undated.withDate(FIRST), GameMode.BIG.roll(1), FIRST)).isEmpty();
  }

  private static Optional<LocalDate> dateOf(GameMode mode, Board board, LocalDate today) {
    return SavedRound.of(Round.start(Challenge.of(mode, board, Language.english())))
        .dailyDate(today);
  }

  /** The boards are those of 1.0.0. */
  @ParameterizedTest
  @CsvSource({
    "90, vitoveushprtotla",
    "91, dblesutginraecly",
    "94, fenwatdahomdrtsa",
    "95, itdtrhiereiasotn",
    "100, sevitbenratatsne"
  })
  void aLongNameLeadsBackToItsBoard(int length, String board) {
    DailyPuzzle daily =
        DailyPuzzle.of(FIRST, GameMode.CLASSIC.withName("n".repeat(length)), Language.english());
    DailyPuzzle again = DailyPuzzle.of(FIRST, daily.mode(), Language.english());
    assertThat(again.board()).isEqualTo(daily.board()).isEqualTo(Board.parse(board));
    assertThat(again.mode()).isEqualTo(daily.mode());
    assertThat(dateOf(daily.mode(), daily.board(), FIRST.plusDays(1))).contains(FIRST);
  }

  @Test
  void aBoardHasItsModesPremiumsAndRuleForDiagonals() {
    GameMode mode = GameMode.CLASSIC.withoutDiagonals().withPremiums(List.of(Premium.TRIPLE_WORD));
    DailyPuzzle daily = DailyPuzzle.of(FIRST, mode, Language.english());
    assertThat(daily.board().hasDiagonals()).isFalse();
    assertThat(daily.board().premiums().values()).containsExactly(Premium.TRIPLE_WORD);
    assertThat(dateOf(daily.mode(), daily.board(), FIRST)).isPresent();
  }

  @Test
  void diceOfAnotherAlphabetStillGetABoard() {
    GameMode cyrillic = GameMode.CLASSIC.withDice(DiceSet.parse("АБВ ГДЕ ЖЗИ КЛМ"));
    assertThat(DailyPuzzle.of(FIRST, cyrillic, Language.english()).board())
        .isEqualTo(DailyPuzzle.of(FIRST, cyrillic, Language.english()).board())
        .matches(board -> board.rows() == 2);
    DailyPuzzle daily = DailyPuzzle.of(FIRST, cyrillic, Language.english());
    assertThat(dateOf(daily.mode(), daily.board(), FIRST)).isPresent();
  }

  @Test
  void bonusPointsStandApartInTheSummary() {
    DailyPuzzle daily = DailyPuzzle.of(FIRST, GameMode.CLASSIC, Language.english());
    Challenge challenge =
        Challenge.of(daily.mode(), daily.board(), Language.english())
            .withDictionary(Fixtures.dictionary("ore roars"));
    Round round = Round.start(challenge.withMaxLength(3));
    round.guess("ore");
    round.guess("roars");
    assertThat(daily.summary(round.result()))
        .endsWith("\n1 of 1 point, 1 of 1 word, and 2 bonus points");
  }

  @Test
  void hasItsOwnBestScoreAndASummaryWithoutSpoilers() {
    DailyPuzzle daily = DailyPuzzle.of(FIRST, GameMode.CLASSIC, Language.english());
    assertThat(daily.mode().id()).startsWith("daily-classic~");
    assertThat(DailyPuzzle.of(FIRST, daily.mode(), Language.english()))
        .hasToString("2027-01-01 classic: " + daily.board());
    Round round =
        Round.start(
            Challenge.of(daily.mode(), daily.board(), Language.english())
                .withDictionary(Fixtures.dictionary("ore roars air")));
    round.guess("ore");
    assertThat(daily.summary(round.result()))
        .isEqualTo(
            "Daily Boggle "
                + daily.date()
                + " (classic)\n🟩🟩🟩⬜⬜⬜⬜⬜⬜⬜\n1 of 4 points, 1 of 3 words");
    assertThat(daily.figures(round.result()))
        .extracting(
            DailySummary::score,
            DailySummary::maximum,
            DailySummary::wordsFound,
            DailySummary::wordCount,
            DailySummary::bar)
        .containsExactly(1, 4, 1, 3, "🟩🟩🟩⬜⬜⬜⬜⬜⬜⬜");
  }
}
