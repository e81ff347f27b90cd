package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.sound.ToneEvent;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest extends GameFixture {
  private static final Choices PLAIN = Choices.USUAL.withLevel(Level.PLAIN);

  @Test
  void theClockWaitsUntilThePlayerIsReady() {
    open(Fixtures.setup(Fixtures.deal(), folder));
    pass(600);
    game.finish();
    game.whilePaused(() -> "a dialog");
    assertThat(game.attempt().hasBegun()).isFalse();
    game.setPaused(false);
    pass(10);
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(170));

    game.newGame(PLAIN);
    pass(600);
    assertThat(game.round().remaining()).contains(Duration.ofMinutes(3));
  }

  @Test
  void theClockWaitsWhileADialogIsOpen() {
    play(Fixtures.deal());
    game.whilePaused(
        () -> {
          game.whilePaused(() -> "another on top");
          pass(600);
          return "";
        });
    pass(10);
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(170));
  }

  @Test
  void everyWayToANewGameAsksBeforeItEndsARoundWithWords() {
    play(Fixtures.deal());
    guess("pears");
    agrees = false;
    game.newGame(PLAIN.withSize("big"));
    game.playDaily();
    game.play(Fixtures::deal);
    assertThat(questions).isEqualTo(3);
    assertThat(game.round().score()).isEqualTo(2);
    assertThat(game.choices()).isEqualTo(Choices.USUAL);

    agrees = true;
    game.newGame(PLAIN);
    assertThat(game.round().score()).isZero();
    assertThat(game.attempt().best()).isEqualTo(2);
  }

  @Test
  void nothingIsAskedIfNoWordIsAtStake() {
    play(Fixtures.deal());
    game.newGame(PLAIN.withLevel(Level.EASY));
    findWords(1);
    game.finish();
    game.newGame(PLAIN);
    assertThat(questions).isZero();
  }

  @Test
  void theDailyBoardIsAReplayTheSecondTimeEvenInALaterRun() {
    play(Fixtures.dealer().daily(GameMode.CLASSIC));
    findWords(1);
    game.finish();
    int best = game.attempt().best();
    assertThat(summary()).doesNotContain("replay");

    reopen();
    game.playDaily();
    findWords(5);
    reopen();
    game.finish();
    assertThat(game.round().score()).isGreaterThan(best);
    assertThat(game.attempt().isNewBest()).isFalse();
    assertThat(summary()).startsWith("Daily Boggle 2027-01-31 (classic), replay\n");
    assertThat(game.bestScores()).extracting(BestScore::points).containsExactly(best);
  }

  private String summary() {
    return Wording.summary(game.attempt().deal().daily(), game.attempt());
  }

  @Test
  void aBoardThatStayedCoveredIsNoReplay() {
    open(Fixtures.setup(Fixtures.deal(), folder));
    closeAll();
    play(Fixtures.deal());
    assertThat(game.attempt().isReplay()).isFalse();
  }

  @Test
  void aReplayHasTheSameBoardAndSetsNoBest() {
    play(Fixtures.deal());
    guess("pears");
    game.finish();
    game.replay();
    assertThat(Wording.description(game.attempt())).startsWith("Replay");
    guess("pears", "strange");
    game.finish();
    assertThat(game.round().score()).isEqualTo(7);
    assertThat(game.attempt().best()).isEqualTo(2);
  }

  @Test
  void anOffensiveWordScoresWithoutFanfare() {
    Challenge challenge = Fixtures.deal().challenge().withHiddenWords("pears"::equals);
    play(new Deal(challenge, null, "", ""));
    guess("PEARS");
    assertThat(tones).isEmpty();
    assertThat(Wording.verdict(verdicts.get(0), challenge)).isEqualTo("Counted: 2 points");
    guess("pear");
    assertThat(tones).containsExactly(ToneEvent.FOUND);
    assertThat(game.round().score()).isEqualTo(3);
  }

  @Test
  void theLastWordEndsTheRoundUnderTheUsualBestScore() {
    play(Fixtures.deal(GameMode.CLASSIC, Board.parse("cats/####")));
    guess("cat");
    assertThat(game.round().isOver()).isFalse();
    guess("cats");
    assertThat(Wording.ending(game.attempt())).isEqualTo("All found!");
    assertThat(tones).endsWith(ToneEvent.FOUND, ToneEvent.END);
    assertThat(game.attempt().scores().all()).isEqualTo(Map.of("classic", 2));
  }

  @Test
  void eachEndingIsNamed() {
    play(Fixtures.deal());
    pass(180);
    assertThat(Wording.ending(game.attempt())).isEqualTo("Time's up");
    assertThat(tones).containsExactly(ToneEvent.END);

    game.newGame(PLAIN.withClock(Clock.THREE_MISSES));
    guess("zzzz", "zzzzz");
    assertThat(Wording.triesLeft(game.round())).contains("Misses left: 1");
    guess("zzzzzz");
    assertThat(Wording.ending(game.attempt())).isEqualTo("No misses left");

    game.newGame(PLAIN.withClock(Clock.THIRTY_GUESSES));
    guess(Collections.nCopies(30, "zzzz").toArray(String[]::new));
    assertThat(Wording.ending(game.attempt())).isEqualTo("No guesses left");
  }

  @ParameterizedTest
  @CsvSource({"STANDARD, 160", "SPRINT, 40", "EARN, 20", "REFILL, 30", "PRECISION, 35"})
  void aClockDoesWhatItSays(Clock clock, int secondsLeft) {
    play(Fixtures.deal(clock.applyTo(GameMode.CLASSIC), Fixtures.BOARD));
    pass(20);
    guess("pears", "zzzz");
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(secondsLeft));
  }

  @Test
  void everyChoiceReachesTheBoardAndOutlivesTheRun() {
    play(Fixtures.deal());
    Choices choices =
        new Choices("big", Level.EASY, "fr", Clock.REFILL, 120, 3, Set.of(OptionalRule.values()));
    game.newGame(choices);
    game.setMuted(true);
    findWords(1);
    reopen();

    Challenge challenge = game.round().challenge();
    assertThat(game.choices()).isEqualTo(choices);
    assertThat(game.round().words()).hasSize(1);
    assertThat(challenge.language()).isEqualTo(Language.byId("fr"));
    assertThat(challenge.mode().dice()).isEqualTo(Language.byId("fr").dice(5, 5));
    assertThat(challenge.board().premiums()).hasSize(3);
    assertThat(challenge.board().hasDiagonals()).isFalse();
    assertThat(challenge.words()).allMatch(word -> challenge.isCommon(word.word()));
    game.finish();
    assertThat(tones).isEmpty();
    assertThat(game.bestScores())
        .containsExactly(
            new BestScore(
                "Big",
                "5×5 · Refill · 3+ letters · Common words only · Premium tiles · No diagonals · Blank tile",
                game.round().score()));

    game.newGame(PLAIN);
    assertThat(game.bestScores()).isEmpty();
  }

  @Test
  void askingForTheDailyBoardInPlayKeepsItsWords() {
    Deal daily = Fixtures.dealer().daily(GameMode.CLASSIC);
    play(daily);
    findWords(1);
    closeAll();
    open(Fixtures.setup(daily, folder));
    assertThat(game.round().isPaused()).isTrue();
    game.playDaily();
    assertThat(game.attempt().isPlaying()).isTrue();
    assertThat(game.attempt().isReplay()).isFalse();
    assertThat(game.round().words()).hasSize(1);
  }

  @Test
  void aSharedBoardKeepsItsGameButSetsNoStandardBest() {
    ShareCode code = ShareCode.of(Fixtures.deal().challenge().withMaxLength(7));
    play(Fixtures.dealer().shared(code.toString()));
    assertThat(ShareCode.of(game.round().challenge().withMode(GameMode.CLASSIC))).isEqualTo(code);
    guess("strange");
    game.newGame(PLAIN);
    assertThat(game.attempt().best()).isZero();
  }

  @Test
  void aNewGameInMidDragDropsTheDrag() {
    play(Fixtures.deal());
    game.select(selection -> selection.press(new Cell(0, 0)));
    game.select(selection -> selection.drag(new Cell(0, 1)));
    game.newGame(PLAIN.withSize("super-big"));
    game.setPaused(false);
    game.select(selection -> selection.drag(new Cell(0, 2)));
    game.release();
    assertThat(game.selection().text()).isEmpty();
    assertThat(verdicts).isEmpty();
  }

  @Test
  void aCodeFromAnotherDictionaryIsPlayedWithAWarning() {
    play(Fixtures.deal());
    String same = ShareCode.of(game.round().challenge()).toString();
    String other =
        ShareCode.of(
                Challenge.of(GameMode.CLASSIC, Fixtures.BOARD, Language.english())
                    .withDictionary("pea"::equals))
            .toString();
    assertThat(Fixtures.dealer().shared(same).warning()).isEmpty();
    game.play(() -> Fixtures.dealer().shared(other));
    assertThat(game.attempt().deal().warning()).contains("another dictionary");
    assertThat(game.round().challenge().board()).isEqualTo(Fixtures.BOARD);
  }

  @Test
  void aGameThatCannotBeDealtLeavesTheRoundAlone() {
    play(Fixtures.deal());
    guess("pears");
    game.play(() -> Fixtures.dealer().chosen(GameMode.CLASSIC, Board.parse("e".repeat(400))));
    assertThat(game.round().score()).isEqualTo(2);
    assertThat(notices).singleElement().asString().contains("16 tiles a side");
  }
}
