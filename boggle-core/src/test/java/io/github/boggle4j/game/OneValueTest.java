package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.BestScores;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.HashSetDictionary;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import io.github.boggle4j.words.WordListReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nothing of a game drops out of a save, a code, a best score or a solver. */
class OneValueTest {
  private static final Language ENGLISH = Language.english();
  private static final Language FRENCH = Language.byId("fr");
  private static final Board BOARD = Board.parse("perslatgsineters");
  private static final Board SMALL = Board.parse("cat/dog");

  private final FakeTicker ticker = new FakeTicker();

  private Round start(Challenge challenge) {
    return Round.start(challenge, ticker, ToneListener.silent());
  }

  private static SavedRound throughText(Round round) {
    return SavedRound.parse(SavedRound.of(round).toText());
  }

  private Round restore(SavedRound saved, Challenge challenge) {
    return saved.restore(challenge, ticker, ToneListener.silent());
  }

  @Test
  void aSaveKeepsTheCap() {
    Challenge capped = ShareCode.parse("144Y40F4HJB0K6J8D4K4HJTQ4ZQFDJ").challenge(ENGLISH);
    SavedRound saved = throughText(start(capped));
    Round again = restore(saved, Challenge.of(saved.mode().orElseThrow(), saved.board(), ENGLISH));
    assertThat(again.challenge().maxLength()).hasValue(4);
    assertThat(again.result().maximum()).isEqualTo(capped.maximum()).isLessThan(400);
  }

  @Test
  void aSaveKeepsThatItHadNoCap() {
    Challenge whole = Challenge.of(GameMode.CLASSIC, BOARD, ENGLISH);
    assertThat(restore(throughText(start(whole)), whole.withMaxLength(4)).challenge().maxLength())
        .isEmpty();
  }

  @Test
  void anotherLanguageIsRefusedByName() {
    Challenge french = Challenge.of(GameMode.CLASSIC, BOARD, FRENCH);
    Challenge english = Challenge.of(GameMode.CLASSIC, BOARD, ENGLISH);
    SavedMatch match = SavedMatch.of(Match.start(french, SharingRule.CANCEL, List.of("A")));
    List<Runnable> attempts =
        List.of(
            () -> restore(throughText(start(french)), english),
            () -> match.restore(english, ticker),
            () -> ShareCode.of(french).challenge(ENGLISH));
    assertThat(attempts)
        .allSatisfy(
            attempt ->
                assertThatIllegalArgumentException()
                    .isThrownBy(attempt::run)
                    .withMessageContainingAll("\"fr\"", "\"en\""));
    assertThat(ShareCode.of(french).matches(ENGLISH)).isFalse();
  }

  @Test
  void anotherDictionaryLeavesTheLanguage() {
    Challenge challenge =
        Challenge.of(GameMode.CLASSIC, Board.parse("ete/put"), FRENCH)
            .withDictionary(Fixtures.dictionary("ete pute pet"));
    assertThat(challenge.words())
        .extracting(ScoredWord::word)
        .contains("ete")
        .doesNotContain("pute");
    assertThat(challenge.isCommon("ete")).isTrue();
    assertThat(challenge.spelling("ete")).isEqualTo("été");
    assertThat(throughText(start(challenge)).languageId()).isEqualTo("fr");
  }

  @Test
  void aDictionaryThatKeepsAccentsShowsThem() {
    Challenge challenge =
        Challenge.of(GameMode.CLASSIC, Board.parse("ca/fé"), ENGLISH)
            .withDictionary(Fixtures.dictionary("café"));
    assertThat(challenge.spelling("café")).isEqualTo("café");
  }

  @Test
  void eachLanguageHasItsOwnBestScore() throws IOException {
    BestScores scores = BestScores.inMemory();
    Language german = Language.byId("de");
    scores.submit(GameMode.CLASSIC, FRENCH, 50);
    assertThat(scores.submit(GameMode.CLASSIC, german, 20)).isTrue();
    assertThat(scores.best(GameMode.CLASSIC, german)).hasValue(20);
    assertThat(scores.best(GameMode.CLASSIC, FRENCH)).hasValue(50);
    assertThat(scores.best(GameMode.CLASSIC, ENGLISH)).isEmpty();
  }

  @Test
  void anotherScoringFunctionIsRefused() {
    Challenge mine =
        Challenge.of(GameMode.CLASSIC.withName("mine").withScorer(word -> 15), SMALL, ENGLISH);
    Challenge other = mine.withMode(mine.mode().withScorer(word -> 5000));
    Round round = start(mine);
    round.guess("cat");
    Match match = Match.start(mine, SharingRule.CANCEL, List.of("A"));
    match.guess("A", "cat");
    SavedMatch savedMatch = SavedMatch.parse(SavedMatch.of(match).toText());

    assertThat(restore(throughText(round), mine).score()).isEqualTo(15);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> restore(throughText(round), other))
        .withMessageContainingAll("15 points", "5,000 points");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> savedMatch.restore(other, ticker))
        .withMessageContainingAll("15 points", "5,000 points");
  }

  @Test
  void aPausedRoundLosesNoTimeWhileItIsSaved() {
    Round round = start(Challenge.of(GameMode.CLASSIC, SMALL, ENGLISH));
    ticker.passSeconds(10);
    assertThat(restore(throughText(round).after(Duration.ofMinutes(5)), round.challenge()).isOver())
        .isTrue();
    round.pause();
    Round again = restore(throughText(round).after(Duration.ofMinutes(5)), round.challenge());
    assertThat(again.isPaused()).isTrue();
    assertThat(again.remaining()).contains(Duration.ofSeconds(170));
  }

  @Test
  void aDailyKeepsItsDateForEverThroughSavesAndCodes() {
    LocalDate date = LocalDate.of(2026, 3, 1);
    DailyPuzzle daily = DailyPuzzle.of(date, GameMode.CLASSIC, FRENCH);
    String code = ShareCode.of(Challenge.of(daily.mode(), daily.board(), FRENCH)).toString();
    SavedRound first = throughText(start(ShareCode.parse(code).challenge(FRENCH)));
    SavedRound second = throughText(restore(first, first.challenge(FRENCH)));
    assertThat(second.dailyDate(date.plusYears(50))).contains(date);
    assertThat(daily.mode().id())
        .isEqualTo(DailyPuzzle.of(date.plusDays(1), GameMode.CLASSIC, FRENCH).mode().id());
  }

  @Test
  void aModesSolverKeepsToItsNeighbourRule() {
    GameMode mode = GameMode.CLASSIC.withoutDiagonals();
    int maximum = Challenge.of(mode, BOARD, ENGLISH).withHiddenWords(word -> false).maximum();
    assertThat(maximum).isEqualTo(115);
    for (PrefixDictionary words :
        List.of(
            English.dictionary(),
            HashSetDictionary.of(Solver.of(English.dictionary()).solve(BOARD).words()))) {
      assertThat(mode.solver(words).withMinLength(3).score(BOARD)).isEqualTo(maximum);
      assertThat(mode.solver(words).solve(BOARD).score()).isEqualTo(maximum);
    }
  }

  @Test
  void aPathOnTheBoardThatWasPassedInIsJudged() {
    Round round = start(Challenge.of(GameMode.CLASSIC.withoutDiagonals(), SMALL, ENGLISH));
    assertThat(round.guess(TilePath.of(SMALL, Fixtures.cells(0, 0, 0, 1, 0, 2))).outcome())
        .isEqualTo(Outcome.ACCEPTED);
    assertThat(round.guess(TilePath.of(SMALL, Fixtures.cells(0, 0, 1, 1, 0, 2))).outcome())
        .isEqualTo(Outcome.NOT_ON_BOARD);
  }

  @Test
  void cellsThatAreNoPathAreNotOnTheBoard() {
    Challenge challenge = Challenge.of(GameMode.CLASSIC, Board.parse("cat/d#g"), ENGLISH);
    Round round = start(challenge);
    Match match = Match.start(challenge, SharingRule.CANCEL, List.of("A"));
    List<List<Cell>> wrong =
        List.of(
            Fixtures.cells(0, 0, 0, 2),
            Fixtures.cells(0, 0, 0, 1, 0, 0),
            Fixtures.cells(0, 0, 1, 1, 0, 2),
            Fixtures.cells(-1, Integer.MAX_VALUE),
            Collections.nCopies(100_000, new Cell(0, 0)));
    for (List<Cell> cells : wrong) {
      assertThat(List.of(round.guess(cells), match.guess("A", cells)))
          .extracting(Verdict::outcome)
          .containsOnly(Outcome.NOT_ON_BOARD);
    }
    assertThat(round.guess(List.of()).outcome()).isEqualTo(Outcome.TOO_SHORT);
    assertThat(round.guess(Fixtures.cells(0, 0, 0, 1, 0, 2)).points()).isOne();
    assertThat(match.guess("A", Fixtures.cells(0, 0, 0, 1, 0, 2)).points()).isOne();
    assertThat(restore(throughText(round), challenge).guesses()).isEqualTo(round.guesses());
  }

  /** Copying the log at each guess is what would make the time grow faster than the misses. */
  @Test
  void aMatchAllocatesNoMoreForALateMissThanForAnEarlyOne() {
    GameMode mode = GameMode.CLASSIC.withClock(ClockRules.standard().withMissLimit(1_000_000));
    Match match =
        Match.start(Challenge.of(mode, SMALL, ENGLISH), SharingRule.CANCEL, List.of("A"), ticker);
    long early = bytesToMiss(match, 1000);
    bytesToMiss(match, 20_000);
    assertThat(bytesToMiss(match, 1000)).isLessThan(2 * early);
    assertThat(match.guesses()).hasSize(22_000);
  }

  private static long bytesToMiss(Match match, int misses) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < misses; i++) {
      match.guess("A", "zzz");
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  @Test
  void diceThatWereChosenStayInEveryLanguage() {
    assertThat(GameMode.CLASSIC.withDiceOf(FRENCH).dice()).isEqualTo(DiceSet.FRENCH);
    assertThat(GameMode.CLASSIC.withDice(DiceSet.ITALIAN).withDiceOf(FRENCH).dice())
        .isEqualTo(DiceSet.ITALIAN);
  }

  @Test
  void englishObeysDiceOfItsOwn() {
    Language older = ENGLISH.withDice(DiceSet.ENGLISH_1976);
    assertThat(GameMode.CLASSIC.withDiceOf(older).dice()).isEqualTo(DiceSet.ENGLISH_1976);
    assertThat(DailyPuzzle.of(LocalDate.EPOCH, GameMode.CLASSIC, older).mode().dice())
        .isEqualTo(DiceSet.ENGLISH_1976);
    for (GameMode mode : GameMode.standardModes()) {
      assertThat(mode.withDiceOf(ENGLISH))
          .isEqualTo(mode.withDiceOf(Fixtures.language("en", "cat")))
          .isEqualTo(mode);
    }
  }

  @Test
  void anotherModeTakesBackTheRuleForDiagonalsOfTheLast() {
    GameMode sides = GameMode.CLASSIC.withoutDiagonals();
    Challenge game = Challenge.of(GameMode.CLASSIC, SMALL, ENGLISH).withMode(sides);
    assertThat(game.maximum()).isEqualTo(8);
    assertThat(game.withMode(GameMode.CLASSIC).maximum()).isEqualTo(37);
    assertThat(throughText(start(game)).challenge(ENGLISH).withMode(GameMode.CLASSIC).maximum())
        .isEqualTo(37);
    Challenge ownRule = Challenge.of(GameMode.CLASSIC, SMALL.withoutDiagonals(), ENGLISH);
    assertThat(ownRule.withMode(sides).withMode(GameMode.CLASSIC).maximum()).isEqualTo(8);
  }

  @Test
  void aDailyTakesOnlyItsOwnResult() {
    DailyPuzzle daily = DailyPuzzle.of(LocalDate.EPOCH, GameMode.CLASSIC, ENGLISH);
    for (Challenge other :
        List.of(
            Challenge.of(daily.mode(), BOARD, ENGLISH),
            Challenge.of(daily.mode().withScorer(Scorer.englishLetters()), daily.board(), ENGLISH),
            Challenge.of(daily.mode(), daily.board(), FRENCH))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> daily.summary(start(other).result()))
          .withMessageContaining("not of the daily 1970-01-01");
    }
  }

  @Test
  void aScorerIsNeverShownAPath() {
    assertThat(Scorer.class.getMethods())
        .noneMatch(method -> List.of(method.getParameterTypes()).contains(TilePath.class));
  }

  @Test
  void theLibrarysDictionariesTakeWordsAsTheyAreTyped() {
    WordList accented = WordListReader.standard().withFolding(FRENCH.folding()).of(List.of("été"));
    assertThat(English.dictionary().contains("CAT")).isTrue();
    for (PrefixDictionary words : List.of(FRENCH.dictionary(), HashSetDictionary.of(accented))) {
      assertThat(List.of(words.contains("été"), words.contains("ETE"), words.hasPrefix("Ét")))
          .containsOnly(true);
      assertThat(words.contains("étx")).isFalse();
    }
  }

  @Test
  void everyLetterStaysOnItsDieFace() {
    List<Tile> faces =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(letter -> Character.isUpperCase(letter) && Letters.isBase(letter))
            .mapToObj(Character::toString)
            .flatMap(letter -> Stream.of(letter, "a" + letter, letter + "a"))
            .map(Tile::of)
            .toList();
    DiceSet dice = DiceSet.of(1, 1, List.of(new Die(faces)));
    Challenge game = Challenge.of(GameMode.CLASSIC.withDice(dice), SMALL, ENGLISH);
    assertThat(faces).contains(Tile.of("aϒ"));
    assertThat(throughText(start(game)).mode().orElseThrow().dice()).isEqualTo(dice);
  }

  @Test
  void aSolverCanBeWrapped() {
    Solver real = Solver.of(English.dictionary());
    List<String> calls = new ArrayList<>();
    Solver spy =
        (Solver)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Solver.class},
                (proxy, method, values) -> {
                  calls.add(method.getName());
                  return method.invoke(real, values);
                });
    assertThat(BoardGenerator.of(DiceSet.ENGLISH_1987, spy).withWordCount(50, 99).generate(1))
        .isPresent();
    assertThat(calls).contains("solve");
  }

  @Test
  void aChangedTileKeepsThePremiumsAndTheNeighbourRule() {
    Board board = Board.parse("C(DL) A T(TW) (no diagonals)");
    assertThat(board.withTile(new Cell(0, 0), Tile.of("b")))
        .hasToString("B(DL) A T(TW) (no diagonals)");
    assertThat(board.withTile(new Cell(0, 0), Tile.BLOCKED))
        .hasToString("# A T(TW) (no diagonals)");
  }

  @Test
  void aBonusByLengthIsNotMultiplied() {
    Scorer scorer = Scorer.englishLetters().plusByLength(List.of(0, 0, 1, 5));
    Solution solution =
        Solver.of(Fixtures.dictionary("cat coats"))
            .withScorer(scorer)
            .solve(Board.parse("C(DL) A T / D O(DW) S"));
    assertThat(List.of(solution.points("cat"), solution.points("coats"))).containsExactly(9, 25);
    assertThat(scorer.points("cat")).isEqualTo(6);
  }
}
