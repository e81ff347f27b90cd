package io.github.boggle4j.examples.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.deal.Deal;
import io.github.boggle4j.examples.deal.Dealer;
import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.words.English;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest implements Game.Listener {
  @TempDir Path folder;

  private final AtomicLong nanos = new AtomicLong();
  private final List<String> notices = new CopyOnWriteArrayList<>();
  private final List<Verdict> verdicts = new ArrayList<>();
  private Saves saves;
  private Game game;

  @AfterEach
  void close() {
    saves.close();
  }

  @Test
  void anUnfinishedRoundComesBackPaused() {
    open(Fixtures.deal());
    guess("pears");
    nanos.addAndGet(TimeUnit.SECONDS.toNanos(50));
    reopen();
    assertThat(game.round().isPaused()).isTrue();
    assertThat(game.round().score()).isEqualTo(2);
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(130));
  }

  @Test
  void askingForAnotherModeStartsANewRound() {
    open(Fixtures.deal());
    saves.close();
    saves = new Saves(folder, notices::add);
    Setup big =
        new Setup(
            Fixtures.dealer(),
            List.of(GameMode.BIG),
            GameMode.BIG,
            Level.PLAIN,
            null,
            false,
            folder,
            false);
    game = new Game(big, saves, nanos::get, ToneListener.silent(), this);
    assertThat(game.isPlaying()).isTrue();
    assertThat(game.deal().challenge().mode()).isEqualTo(GameMode.BIG);
  }

  @Test
  void aFinishedRoundLeavesOnlyItsScore() {
    open(Fixtures.deal());
    guess("strange");
    game.finish();
    reopen();
    assertThat(game.isPlaying()).isTrue();
    assertThat(game.round().score()).isZero();
    assertThat(game.best()).isEqualTo(5);
  }

  @Test
  void aDailyRoundKeepsItsDateAndItsOwnBest() {
    LocalDate yesterday = Fixtures.TODAY.minusDays(1);
    open(
        new Dealer(English.dictionary(), challenge -> challenge, () -> yesterday)
            .daily(GameMode.BIG));
    guess(game.deal().challenge().words().get(0).word());
    reopen();
    assertThat(game.deal().daily().date()).isEqualTo(yesterday);
    game.newGame(game.mode(), Level.PLAIN);
    assertThat(game.round().challenge().mode()).isEqualTo(GameMode.BIG);
    assertThat(game.best()).isZero();
    game.playDaily();
    assertThat(game.best()).isPositive();
  }

  @Test
  void askingForTheDailyBoardInPlayKeepsItsWords() {
    Deal daily = Fixtures.dealer().daily(GameMode.CLASSIC);
    open(daily);
    guess(daily.challenge().words().get(0).word());
    saves.close();
    open(daily);
    assertThat(game.round().isPaused()).isTrue();
    game.playDaily();
    assertThat(game.isPlaying()).isTrue();
    assertThat(game.round().words()).hasSize(1);
    game.finish();
    game.playDaily();
    assertThat(game.round().words()).isEmpty();
  }

  @Test
  void aRoundReplacedAtTheStartCountsForTheBest() {
    open(Fixtures.deal());
    guess("strange");
    saves.close();
    open(Fixtures.deal());
    assertThat(game.round().score()).isZero();
    assertThat(game.best()).isEqualTo(5);
  }

  @Test
  void aSharedBoardKeepsItsCodeButSetsNoStandardBest() {
    ShareCode code = ShareCode.of(Fixtures.deal().challenge().withMaxLength(7));
    open(Fixtures.dealer().shared(code.toString()));
    assertThat(ShareCode.of(game.deal().challenge())).isEqualTo(code);
    guess("strange");
    game.newGame(GameMode.CLASSIC, Level.PLAIN);
    assertThat(game.best()).isZero();
  }

  @Test
  void aNewGameInMidDragDropsTheDrag() {
    open(Fixtures.deal());
    game.select(selection -> selection.press(new Cell(0, 0)));
    game.select(selection -> selection.drag(new Cell(0, 1)));
    game.newGame(GameMode.SUPER_BIG, Level.HARD);
    game.select(selection -> selection.drag(new Cell(0, 2)));
    game.release();
    assertThat(game.selection().text()).isEmpty();
    assertThat(verdicts).isEmpty();
  }

  @Test
  void aFolderThatCannotBeWrittenCostsANoticeOnly() throws IOException {
    // Unlike a permission, a file in the way stops an administrator too.
    folder = Files.createFile(folder.resolve("file")).resolve("data");
    open(Fixtures.deal());
    guess("pears");
    guess("strange");
    game.newGame(GameMode.CLASSIC, Level.EASY);
    saves.close();
    assertThat(game.best()).isEqualTo(7);
    assertThat(notices).hasSize(2).allMatch(notice -> notice.contains("not being kept"));
  }

  @Test
  void filesOfANewerReleaseAreLeftAlone() throws IOException {
    Path scores = Files.writeString(folder.resolve("best-scores.txt"), "boggle4j best-scores 9\n");
    Path round = Files.writeString(folder.resolve("round.txt"), "boggle4j round 9\n");
    open(null);
    guess(game.deal().challenge().words().get(0).word());
    game.finish();
    saves.close();
    assertThat(notices).hasSize(2).allMatch(notice -> notice.contains("newer release"));
    assertThat(scores).hasContent("boggle4j best-scores 9");
    assertThat(round).hasContent("boggle4j round 9");
  }

  @Test
  void aCodeFromAnotherDictionaryIsPlayedWithAWarning() {
    open(Fixtures.deal());
    String same = ShareCode.of(game.deal().challenge()).toString();
    String other =
        ShareCode.of(Challenge.of(GameMode.CLASSIC, Fixtures.BOARD, "pea"::equals)).toString();
    assertThat(Fixtures.dealer().shared(same).warning()).isEmpty();
    game.start(() -> Fixtures.dealer().shared(other));
    assertThat(game.deal().warning()).contains("another dictionary");
    assertThat(game.deal().challenge().board()).isEqualTo(Fixtures.BOARD);
  }

  @Test
  void aGameThatCannotBeDealtLeavesTheRoundAlone() {
    open(Fixtures.deal());
    guess("pears");
    game.start(() -> Fixtures.dealer().chosen(GameMode.CLASSIC, Board.parse("e".repeat(400))));
    assertThat(game.round().score()).isEqualTo(2);
    assertThat(notices).singleElement().asString().contains("16 tiles a side");
  }

  private void open(Deal opening) {
    saves = new Saves(folder, notices::add);
    game =
        new Game(Fixtures.setup(opening, folder), saves, nanos::get, ToneListener.silent(), this);
  }

  private void reopen() {
    saves.close();
    open(null);
  }

  private void guess(String word) {
    game.select(selection -> selection.type(word));
    game.submit();
  }

  @Override
  public void phaseChanged() {}

  @Override
  public void selectionChanged() {}

  @Override
  public void judged(Verdict verdict) {
    verdicts.add(verdict);
  }

  @Override
  public void notice(String text) {
    notices.add(text);
  }
}
