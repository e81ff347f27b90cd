package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.Urgency;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTest {
  private static final Board BOARD = Board.parse("cats/dohi/gxet");
  private static final Challenge CHALLENGE =
      Challenge.of(GameMode.CLASSIC, BOARD, Language.english())
          .withDictionary(Fixtures.dictionary("cat cats coats dog at shit zebra"));

  private final FakeTicker ticker = new FakeTicker();
  private final List<ToneEvent> tones = new ArrayList<>();
  private final Round round = Round.start(CHALLENGE, ticker, tones::add);

  @Test
  void acceptsATypedWordWithItsPointsAndPath() {
    Verdict verdict = round.guess(" Coats ");
    assertThat(verdict).hasToString("coats: ACCEPTED +2");
    assertThat(verdict.isBonus()).isFalse();
    assertThat(verdict.path().cells()).isEqualTo(Fixtures.cells(0, 0, 1, 1, 0, 1, 0, 2, 0, 3));
    assertThat(round.score()).isEqualTo(2);
    assertThat(tones).containsExactly(ToneEvent.FOUND);
  }

  @ParameterizedTest
  @CsvSource({
    "at,TOO_SHORT",
    "'',TOO_SHORT",
    "zebra,NOT_ON_BOARD",
    "c4t,NOT_ON_BOARD",
    "cod,NOT_A_WORD",
    "CAT,ALREADY_FOUND"
  })
  void saysWhyAGuessIsRefused(String word, Outcome outcome) {
    round.guess(TilePath.of(BOARD, Fixtures.cells(0, 0, 0, 1, 0, 2)));
    Verdict verdict = round.guess(word);
    assertThat(verdict.outcome()).isEqualTo(outcome);
    assertThat(verdict.points()).isZero();
    assertThat(verdict.isBonus()).isFalse();
    assertThat(round.score()).isOne();
    assertThat(tones).containsExactly(ToneEvent.FOUND, ToneEvent.WRONG);
  }

  @Test
  void anEndlessGuessIsAVerdictButAForeignPathIsAnError() {
    assertThat(
            Round.start(
                    Challenge.of(GameMode.CLASSIC, Fixtures.filled(12, "a"), Language.english())
                        .withDictionary(Fixtures.dictionary("aaa")))
                .guess("a".repeat(129))
                .isAccepted())
        .isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> round.guess(TilePath.empty(BOARD.rotated())))
        .withMessageContaining("another board");
  }

  @Test
  void refusesGuessesWhilePausedAndLogsTheRestWithTheirTimes() {
    ticker.passSeconds(5);
    round.guess("cod");
    round.pause();
    ticker.passSeconds(500);
    assertThat(round.guess("cat").outcome()).isEqualTo(Outcome.PAUSED);
    round.resume();
    ticker.passSeconds(2);
    round.guess("cat");
    assertThat(round.guesses())
        .extracting(guess -> guess.time().toSeconds(), Verdict::word, Verdict::outcome)
        .containsExactly(tuple(5L, "cod", Outcome.NOT_A_WORD), tuple(7L, "cat", Outcome.ACCEPTED));
    assertThat(round.remaining()).contains(Duration.ofSeconds(173));
    assertThat(tones).hasSize(2);
  }

  @Test
  void theDeadlineHoldsThoughNobodyPolled() {
    ticker.pass(Duration.ofMinutes(3).minusNanos(1));
    assertThat(round.guess("cat").isAccepted()).isTrue();
    ticker.pass(Duration.ofNanos(1));
    round.pause();
    assertThat(round.guess("dog").outcome()).isEqualTo(Outcome.OVER);
    assertThat(round.isPaused()).isFalse();
    assertThat(round.urgency()).isEqualTo(Urgency.CRITICAL);
  }

  @Test
  void aFinishedRoundStaysFinished() {
    round.finish();
    round.resume();
    ticker.passSeconds(9);
    assertThat(round.guess("cat").outcome()).isEqualTo(Outcome.OVER);
    assertThat(round.elapsed()).isZero();
  }

  @Test
  void ticksOnceInEachOfTheLastTenSeconds() {
    List<Long> heardAt = new ArrayList<>();
    for (int quarter = 0; quarter < 4 * 180; quarter++) {
      round.poll();
      if (!tones.isEmpty()) {
        assertThat(tones).containsExactly(ToneEvent.TICK);
        heardAt.add(round.remaining().orElseThrow().toMillis());
        tones.clear();
      }
      ticker.pass(Duration.ofMillis(250));
    }
    assertThat(heardAt)
        .containsExactly(10_000L, 9000L, 8000L, 7000L, 6000L, 5000L, 4000L, 3000L, 2000L, 1000L);
    round.poll();
    round.poll();
    assertThat(tones).containsExactly(ToneEvent.END);
  }

  private Round restoredWith(String accepted) {
    TilePath cat = TilePath.of(BOARD, Fixtures.cells(0, 0, 0, 1, 0, 2));
    Verdict guess = new Verdict("", 0, accepted, accepted, Outcome.ACCEPTED, 1, false, cat);
    return Round.restore(CHALLENGE, Duration.ZERO, List.of(guess), ticker, tones::add);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat", "CAT", "Cát"})
  void aRestoredWordScoresOnceHoweverItWasWritten(String written) {
    Round restored = restoredWith(written);
    restored.resume();
    assertThat(restored.guess("cat").outcome()).isEqualTo(Outcome.ALREADY_FOUND);
    assertThat(restored.score()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"elephants", "cats", "ca", ""})
  void aRestoredWordMustBeWhatItsPathSpells(String claimed) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> restoredWith(claimed))
        .withMessageContaining("has a path that spells \"cat\"");
  }

  @Test
  void missedTicksAreNotMadeUpAndAPauseIsSilent() {
    ticker.passSeconds(177);
    round.poll();
    round.poll();
    ticker.passSeconds(1);
    round.pause();
    round.poll();
    assertThat(tones).containsExactly(ToneEvent.TICK);
  }

  @Test
  void aListenerThatThrowsDamagesNothing() {
    Round noisy =
        Round.start(
            CHALLENGE,
            ticker,
            event -> {
              throw new IllegalStateException("no speaker");
            });
    assertThat(noisy.guess("cat").isAccepted()).isTrue();
    ticker.passSeconds(175);
    noisy.poll();
    assertThat(noisy.guess("dog").isAccepted()).isTrue();
    assertThat(noisy.score()).isEqualTo(2);
  }

  @Test
  void anOffensiveWordIsHiddenButCredited() {
    assertThat(round.result().missed())
        .extracting(ScoredWord::word)
        .containsExactly("cat", "cats", "coats", "dog");
    assertThat(round.guess("shit").isBonus()).isTrue();
    round.guess("dog");
    RoundResult result = round.result();
    assertThat(result.bonus()).extracting(ScoredWord::word).containsExactly("shit");
    assertThat(result.found())
        .containsExactly(CHALLENGE.words().get(3))
        .doesNotContain(CHALLENGE.words().get(0));
    assertThat(result).hasToString("1 of 5 points, and a bonus of 1");
    assertThat(round.words()).hasSize(2);
    assertThat(CHALLENGE.withHiddenWords(word -> false).maximum()).isEqualTo(6);
  }

  @Test
  void missedWordsCanBeShownCommonFirst() {
    Challenge mixed =
        Challenge.of(GameMode.CLASSIC, BOARD, Language.english())
            .withDictionary(Fixtures.dictionary("cathe cat dog coats"));
    assertThat(
            mixed.words().stream()
                .sorted(ScoredWord.commonFirst(Language.english()::isCommon))
                .map(ScoredWord::word))
        .containsExactly("coats", "cat", "dog", "cathe");
  }

  @Test
  void hintsCountWhatIsLeft() {
    round.guess("cats");
    Hints hints = round.hints();
    assertThat(hints.wordsLeft()).isEqualTo(3);
    assertThat(hints).hasToString("3 words left, by length {3=2, 5=1}");
    assertThat(hints.byLength()).containsExactly(entry(3, 2), entry(5, 1));
    assertThat(hints.startingAt(new Cell(0, 0))).isEqualTo(2);
  }

  @Test
  void anyDictionaryDrivesARoundAndTheCapNeverLimitsThePlayer() {
    Challenge capped =
        Challenge.of(GameMode.CLASSIC, Board.parse("abcdefghi"), Language.english())
            .withDictionary(Set.of("abc", "abcfedgh", "abcfedghi")::contains);
    assertThat(capped.words()).extracting(ScoredWord::word).containsExactly("abc", "abcfedgh");
    assertThat(Round.start(capped).guess("abcfedghi"))
        .matches(verdict -> verdict.isBonus() && verdict.points() == 11);
    assertThat(capped.withMaxLength(9).words()).hasSize(3);
    assertThatIllegalArgumentException().isThrownBy(() -> capped.withMaxLength(0));
  }

  @Test
  void guessesAreFoldedAsTheDictionaryFolds() {
    Round english =
        Round.start(Challenge.of(GameMode.CLASSIC, Board.parse("ca/fé"), Language.english()));
    assertThat(english.guess("CAFÈ").word()).isEqualTo("cafe");
    assertThat(
            english
                .guess(
                    TilePath.of(
                        english.challenge().board(), Fixtures.cells(0, 0, 0, 1, 1, 0, 1, 1)))
                .outcome())
        .isEqualTo(Outcome.ALREADY_FOUND);
  }

  @Test
  void theBooksBalanceAfterEveryGuessWithEveryScorer() {
    Board board = Board.parse("shit/aren/slot/edge");
    List<String> guesses =
        new ArrayList<>(Solver.of(English.dictionary()).withMinLength(2).solve(board).words());
    guesses.addAll(List.copyOf(guesses));
    Collections.shuffle(guesses, new Random(1));
    for (Scorer scorer :
        List.of(
            Scorer.official(),
            Scorer.superBig(),
            Scorer.letterValues(Map.of("s", 3, "t", 5)),
            (Scorer) word -> word.length() - 5)) {
      Round played =
          Round.start(
              Challenge.of(GameMode.BIG_OFFICIAL.withScorer(scorer), board, Language.english())
                  .withMaxLength(5),
              ticker,
              ToneListener.silent());
      for (String guess : guesses) {
        played.guess(guess);
        RoundResult result = played.result();
        assertThat(
                played.score()
                    - result.bonusPoints()
                    + result.missed().stream().mapToInt(ScoredWord::points).sum())
            .isEqualTo(result.maximum());
        assertThat(result.score()).isEqualTo(played.score());
      }
      assertThat(played.result().missed()).isEmpty();
      assertThat(played.result().bonus()).isNotEmpty();
    }
  }

  @Test
  void restoringChecksItsInput() {
    Verdict foreign =
        new Verdict(
            "",
            0,
            "g",
            "g",
            Outcome.NOT_A_WORD,
            0,
            false,
            TilePath.of(BOARD.rotated(), Fixtures.cells(0, 0)));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Round.restore(CHALLENGE, Duration.ZERO, List.of(foreign), ticker, tones::add));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Round.restore(CHALLENGE, Duration.ofSeconds(-1), List.of(), ticker, tones::add));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new Verdict(
                    "", 0, "cat", "cat", Outcome.ACCEPTED, 1, false, TilePath.empty(BOARD)));
    assertThat(
            Round.restore(CHALLENGE, Duration.ZERO, List.of(), Ticker.system(), tones::add)
                .isPaused())
        .isTrue();
  }

  @Test
  void theLongestWordAndTheLowestCapArePlayable() {
    String longest = "a".repeat(128);
    Challenge capped =
        Challenge.of(GameMode.CLASSIC, Fixtures.filled(12, "a"), Language.english())
            .withDictionary(longest::equals)
            .withMaxLength(1);
    assertThat(capped.maxLength()).hasValue(1);
    assertThat(Round.start(capped).guess(longest).isBonus()).isTrue();
    assertThat(CHALLENGE.withMaxLength(128).maxLength()).isEmpty();
  }
}
