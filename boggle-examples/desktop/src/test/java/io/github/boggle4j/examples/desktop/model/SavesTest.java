package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.HouseRules;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the data folder keeps. The samples in stored/ must never be edited. */
class SavesTest extends GameFixture {
  private static final Deal OTHER = Fixtures.deal(GameMode.BIG, Board.parse("cats/ored/line/mapp"));

  @Test
  void anUnfinishedRoundComesBackPaused() {
    play(Fixtures.deal());
    guess("pears");
    pass(50);
    reopen();
    assertThat(game.round().isPaused()).isTrue();
    assertThat(game.round().score()).isEqualTo(2);
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(130));
    assertThat(game.attempt().isNewBest()).isTrue();
  }

  @Test
  void aRoundOpensAfterItsAddedWordsHaveGone() {
    Challenge usual = Fixtures.deal().challenge();
    Language house = Language.english().withWords(List.of("pela"), List.of());
    play(new Deal(Challenge.of(usual.mode(), usual.board(), house), null, "", ""));
    guess("pela");
    reopen();
    assertThat(game.round().words()).map(ScoredWord::word).containsExactly("pela");
    assertThat(notices).isEmpty();
  }

  @Test
  void aFinishedRoundLeavesOnlyItsScore() {
    play(Fixtures.deal());
    guess("strange");
    game.finish();
    reopen();
    assertThat(game.attempt().hasBegun()).isFalse();
    assertThat(game.attempt().best()).isEqualTo(5);
  }

  @Test
  void twoWindowsLoseNeitherRound() {
    play(Fixtures.deal());
    guess("pears");
    play(OTHER);
    guess("cat");
    reopen();
    int first = game.round().score();
    assertThat(notices).singleElement().asString().contains("Another unfinished round");
    play(null);
    assertThat(List.of(first, game.round().score())).containsExactlyInAnyOrder(2, 1);
    play(null);
    assertThat(game.round().score()).isZero();
  }

  @Test
  void aRoundWithPointsOutlivesAStartOnAnotherBoard() {
    play(Fixtures.deal());
    guess("strange");
    closeAll();
    play(OTHER);
    assertThat(game.round().score()).isZero();
    reopen();
    assertThat(game.round().score()).isEqualTo(5);
  }

  @Test
  void roundsWithoutPointsDoNotPileUp() throws IOException {
    for (int run = 0; run < 4; run++) {
      play(OTHER);
      closeAll();
    }
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.filter(file -> file.getFileName().toString().matches("round.*txt")))
          .hasSize(1);
    }
  }

  @Test
  void aDailyRoundKeepsItsDateAndItsOwnBest() {
    LocalDate yesterday = Fixtures.TODAY.minusDays(1);
    play(new Dealer(Language.english(), HouseRules.NONE, () -> yesterday).daily(GameMode.CLASSIC));
    findWords(1);
    reopen();
    assertThat(game.attempt().deal().daily().date()).isEqualTo(yesterday);
    game.newGame(Choices.USUAL);
    assertThat(game.attempt().best()).isZero();
    game.playDaily();
    assertThat(game.attempt().best()).isPositive();
  }

  @Test
  void whatRelease100SavedOpensWhole() throws IOException {
    store("round-1.0.0.txt", "round.txt");
    store("best-scores-1.0.0.txt", "best-scores.txt");
    reopen();
    assertThat(notices).isEmpty();
    assertThat(game.round().words()).extracting(ScoredWord::word).containsExactly("pears", "lane");
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(130));
    assertThat(game.attempt().isReplay()).isFalse();
    assertThat(game.attempt().best()).isEqualTo(41);
    assertThat(game.bestScores())
        .containsExactly(
            new BestScore("Big", "5×5 · Untimed · 3+ letters", 77),
            new BestScore("Classic", "4×4 · 3:00 · 3+ letters", 41),
            new BestScore("Classic", "Other rules", 9),
            new BestScore("Daily classic", "4×4 · 3:00 · 3+ letters", 12));
    game.finish();
    game.replay();
    assertThat(game.attempt().isReplay()).isTrue();
  }

  @Test
  void version1OfTheSettingsIsReadAndWritten() throws IOException {
    Path file = store("settings-1.properties", "settings.properties");
    String sample = Files.readString(file);
    Choices stored =
        new Choices(
            "big-official",
            Level.HARD,
            "fr",
            Clock.THREE_MISSES,
            Choices.BY_SIZE,
            Choices.BY_SIZE,
            Set.of(OptionalRule.COMMON_WORDS, OptionalRule.SIDES_ONLY));
    reopen();
    assertThat(game.choices()).isEqualTo(stored);
    assertThat(game.isMuted()).isTrue();
    Files.delete(file);
    game.setMuted(true);
    game.newGame(stored);
    closeAll();
    assertThat(Files.readString(file)).isEqualTo(sample);
  }

  @Test
  void theSpellingsOfTheSettingsAreFixed() throws IOException {
    Files.writeString(folder.resolve("settings.properties"), "size=x\ndifficulty=x\nclock=x\n");
    reopen();
    assertThat(String.join("\n", notices))
        .contains(
            "size is \"x\", which is none of classic, big, big-official, super-big",
            "easy, normal, hard, plain",
            "standard, sprint, earn, refill, precision, three-misses, thirty-guesses, untimed");
    assertThat(game.choices()).isEqualTo(Choices.USUAL);
  }

  @Test
  void settingsThatWereEditedByHandAreRead() throws IOException {
    Path file = store("settings-1.properties", "settings.properties");
    String edited =
        Files.readString(file)
            .replace("=hard", " = Easy ")
            .replace("=fr", "=xx")
            .replace("\n", "\r\n");
    Files.writeString(file, "\ufeff" + edited);
    reopen();
    assertThat(notices).isEmpty();
    assertThat(game.choices().level()).isEqualTo(Level.EASY);
    assertThat(game.choices().size()).isEqualTo("big-official");
    assertThat(game.choices().language()).isEqualTo("en");
  }

  @Test
  void version1OfThePlayedBoardsIsReadAndWritten() throws IOException {
    play(Fixtures.deal());
    closeAll();
    Path file = folder.resolve("played-boards.txt");
    String written = Files.readString(file);
    assertThat(Files.readString(store("played-boards-1.txt", "played-boards.txt")))
        .startsWith(written);
    play(OTHER);
    assertThat(game.attempt().isReplay()).isTrue();
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOneNotice() throws IOException {
    // Unlike a permission, a file in the way stops an administrator too.
    folder = Files.createFile(folder.resolve("file")).resolve("data");
    play(Fixtures.deal());
    guess("pears", "strange");
    game.newGame(Choices.USUAL);
    game.play(Fixtures::deal);
    closeAll();
    assertThat(game.attempt().best()).isEqualTo(7);
    assertThat(game.attempt().isReplay()).isTrue();
    assertThat(notices).singleElement().asString().contains("not being kept", "cannot be written");
  }

  @Test
  void filesOfANewerReleaseAreLeftAlone() throws IOException {
    Map<String, String> files =
        Map.of(
            "best-scores.txt", "boggle4j best-scores 9",
            "round.txt", "boggle4j round 9",
            "played-boards.txt", "boggle4j played-boards 9",
            "settings.properties", "version=9");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue() + "\n");
    }
    play(Fixtures.deal());
    guess("pears");
    game.setMuted(true);
    game.finish();
    closeAll();
    assertThat(notices).hasSize(4).allMatch(notice -> notice.contains("newer release"));
    files.forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
  }

  @Test
  void aCodesCapOutlivesARestart() {
    play(Fixtures.dealer().shared("144Y40F4HJB0K6J8D4K4HJTQ4ZQFDJ"));
    guess("pear");
    int maximum = game.round().result().maximum();
    reopen();
    assertThat(game.round().score()).isOne();
    assertThat(game.attempt().deal().challenge().maximum()).isEqualTo(maximum).isLessThan(400);
  }

  @Test
  void aFrenchDailyAndItsBestScoreFromRelease110Open() throws IOException {
    Files.createDirectory(folder.resolve("language-fr"));
    store("round-1.1.0.txt", "round.txt");
    store("best-scores-1.1.0.txt", "language-fr/best-scores.txt");
    reopen();
    assertThat(game.attempt().deal().origin()).isEqualTo("2027-01-30");
    assertThat(game.round().words()).hasSize(2);
    assertThat(game.round().remaining()).contains(Duration.ofSeconds(170));
    assertThat(game.attempt().best()).isEqualTo(33);
    assertThat(notices).isEmpty();
  }
}
