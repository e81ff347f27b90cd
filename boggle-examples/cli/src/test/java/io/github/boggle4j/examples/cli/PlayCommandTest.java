package io.github.boggle4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.desktop.model.Choices;
import io.github.boggle4j.examples.desktop.model.Clock;
import io.github.boggle4j.examples.desktop.model.OptionalRule;
import io.github.boggle4j.examples.desktop.model.Setup;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.Difficulty;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class PlayCommandTest {
  private static final Choices KEPT =
      new Choices(
          "super-big", Level.HARD, "de", Clock.REFILL, 120, 5, Set.of(OptionalRule.PREMIUMS));

  @TempDir Path folder;

  private static Setup play(String... args) throws IOException {
    PlayCommand command =
        new PlayCommand(
            new Console(
                InputStream.nullInputStream(),
                Writer.nullWriter(),
                new PrintWriter(Writer.nullWriter()),
                false));
    new CommandLine(command).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(args);
    return command.setup();
  }

  private static boolean resumes(Setup setup, GameMode mode, String languageId) {
    Language language = Language.byId(languageId);
    GameMode dealt = mode.withDiceOf(language);
    Round round = Round.start(Challenge.of(dealt, dealt.roll(1), language));
    return setup.resumes().test(SavedRound.of(round));
  }

  @Test
  void withoutOptionsTheLastChoicesHoldAndAnyUnfinishedRoundIsResumed() throws IOException {
    Setup setup = play();

    assertThat(setup.opening()).isNull();
    assertThat(resumes(setup, GameMode.BIG, "fr")).isTrue();
    assertThat(setup.options().apply(KEPT)).isEqualTo(KEPT);
    assertThat(setup.games().sizes()).isEqualTo(GameMode.standardModes());
    assertThat(setup.games().languages()).isEqualTo(Language.ids());
    assertThat(setup.muted()).isFalse();
    assertThat(play("--min-length", "4").options().apply(KEPT))
        .isEqualTo(KEPT.withLengths(120, Choices.BY_SIZE));
  }

  @Test
  void otherRulesApplyToEveryModeOnTheMenu() throws IOException {
    Setup setup = play("--mode", "big", "--seconds", "90", "--mute", "--data-dir", "saves");

    assertThat(setup.options().apply(KEPT)).isEqualTo(Choices.USUAL.withSize("big"));
    assertThat(setup.games().sizes())
        .hasSize(4)
        .allSatisfy(mode -> assertThat(mode.timeLimit()).contains(Duration.ofSeconds(90)));
    assertThat(resumes(setup, GameMode.BIG, "en")).isFalse();
    assertThat(resumes(setup, GameMode.BIG.withTimeLimit(Duration.ofSeconds(90)), "en")).isTrue();
    assertThat(setup.muted()).isTrue();
    assertThat(setup.dataFolder()).isEqualTo(Path.of("saves"));
    assertThat(play("--untimed").options().apply(KEPT).clock()).isEqualTo(Clock.UNTIMED);
    assertThat(play("--untimed", "--daily").opening().challenge().mode().timeLimit()).isEmpty();
  }

  @Test
  void noDiagonalsIsAChoiceOfTheDialog() throws IOException {
    assertThat(play("--no-diagonals").options().apply(KEPT))
        .isEqualTo(Choices.USUAL.with(OptionalRule.SIDES_ONLY, true));
    assertThat(play("--no-diagonals", "--seed", "7").opening().challenge().board())
        .isEqualTo(GameMode.CLASSIC.roll(7).withoutDiagonals());
    assertThat(resumes(play("--no-diagonals"), GameMode.CLASSIC, "en")).isFalse();
  }

  @Test
  void aShippedLanguageChangesThatChoiceAlone() throws IOException {
    Setup setup = play("--language", "fr", "--data-dir", "saves");

    assertThat(setup.options().apply(KEPT)).isEqualTo(KEPT.withLanguage("fr"));
    assertThat(setup.games().sizes()).isEqualTo(GameMode.standardModes());
    assertThat(setup.dataFolder()).isEqualTo(Path.of("saves"));
    assertThat(resumes(setup, GameMode.BIG, "fr")).isTrue();
    assertThat(resumes(setup, GameMode.CLASSIC, "en")).isFalse();
    assertThat(play("--language", "fr", "--seed", "7").opening().challenge().board())
        .isEqualTo(Language.byId("fr").dice(4, 4).roll(7));
  }

  @Test
  void aPackIsTheOnlyLanguageOnOfferAndHasItsOwnFolder() throws IOException {
    Path pack = folder.resolve("pets.pack");
    Language.of("pets", WordList.read(Files.writeString(folder.resolve("pets.txt"), "cat\ndog\n")))
        .write(pack);
    Setup setup = play("--language", pack.toString(), "--data-dir", "saves");

    assertThat(setup.games().languages()).containsExactly("pets");
    assertThat(setup.dataFolder()).isEqualTo(Path.of("saves", "language-pets"));
  }

  @Test
  void aSeedGivesThePlainRollUnlessALevelIsAsked() throws IOException {
    assertThat(play("--seed", "7", "--dice", "french").opening().challenge().board())
        .isEqualTo(DiceSet.byId("french").roll(7));
    assertThat(play("--seed", "7", "--difficulty", "easy").opening().challenge().board())
        .isEqualTo(
            Difficulty.EASY
                .generator(GameMode.CLASSIC, Language.english())
                .generate(7)
                .orElseThrow());
  }

  @Test
  void aLanguageHasItsOwnLevelsAndFamilyFilter() throws IOException {
    Challenge challenge =
        play("--language", "fr", "--seed", "7", "--difficulty", "easy").opening().challenge();
    assertThat(Difficulty.EASY.generator(GameMode.CLASSIC, Language.byId("fr")).generate(7))
        .contains(challenge.board());
    assertThat(challenge.isHidden("retard")).isFalse();
  }

  @Test
  void anOwnBoardTakesTheModeOfItsSizeButNotItsBestScore() throws IOException {
    Board board = DiceSet.BIG_1979.roll(1);
    Challenge challenge = play("--board", board.toString()).opening().challenge();

    assertThat(challenge.board()).isEqualTo(board);
    assertThat(challenge.mode().timeLimit()).isEqualTo(GameMode.BIG.timeLimit());
    assertThat(challenge.mode().id()).isNotEqualTo(GameMode.BIG.id());
  }

  @Test
  void theDailyBoardIsThatOfTheMode() throws IOException {
    Deal deal = play("--daily", "--mode", "super-big").opening();

    assertThat(deal.challenge().board()).isEqualTo(deal.daily().board());
    assertThat(deal.challenge().board().rows()).isEqualTo(6);
  }

  @Test
  void aCodeBringsItsRulesAndWarnsOfOtherWords() throws IOException {
    Challenge shared = Challenge.of(GameMode.BIG, DiceSet.BIG_1979.roll(3), Language.english());
    String code = ShareCode.of(shared).toString();
    String words = Files.writeString(folder.resolve("words.txt"), "cat\n").toString();

    Deal deal = play("--code", code).opening();
    assertThat(deal.challenge().mode()).isEqualTo(GameMode.BIG.withName("shared"));
    assertThat(deal.challenge().board()).isEqualTo(shared.board());
    assertThat(deal.warning()).isEmpty();
    assertThat(play("--code", code, "--dictionary", words).opening().warning())
        .contains("another dictionary");
  }

  @Test
  void eachWordListHasItsOwnScoresAndRound() throws IOException {
    String words = Files.writeString(folder.resolve("words.txt"), "DOG\ncat\n").toString();

    assertThat(play("--dictionary", words, "--data-dir", "saves").dataFolder())
        .isEqualTo(Path.of("saves", "words-003003e7"));
  }

  @Test
  void aCapTakesTheModesThatItLeavesNoWordOffTheMenu() throws IOException {
    assertThat(play("--max-length", "3").games().sizes())
        .containsExactly(GameMode.CLASSIC, GameMode.BIG);
  }

  @ParameterizedTest
  @CsvSource({
    "--seed 1 --daily, only one of",
    "--seconds 5 --untimed, not both",
    "--seconds 0, at least 1",
    "--difficulty easy --dictionary words.txt, counts common words",
    "--mode huge, huge",
    "--code 1abc, code",
  })
  void optionsThatCannotBePlayedAreRefusedWithTheCause(String args, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> play(args.split(" ", -1)))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"--seed 1", "--difficulty easy", "--daily"})
  void theDiceThatWereAskedForAreRolledInAnyLanguage(String option) throws IOException {
    Challenge game =
        play(("--language fr --dice english-1987 " + option).split(" ", -1)).opening().challenge();
    assertThat(game.mode().dice()).isEqualTo(DiceSet.ENGLISH_1987);
    assertThat(game.board().tiles()).doesNotContain(Tile.of("q"));
    assertThat(
            play("--language", "fr", "--dice", "english-1987", "--seed", "1")
                .opening()
                .challenge()
                .board())
        .isEqualTo(DiceSet.ENGLISH_1987.roll(1));
  }

  @Test
  void aCodeInEnglishThatWasBegunWithAPackIsResumed() throws IOException {
    Path pack = folder.resolve("mine.pack");
    Language.of("mine", WordList.of(List.of("kat"))).write(pack);
    String code =
        ShareCode.of(Challenge.of(GameMode.CLASSIC, Board.parse("cat/dog"), Language.english()))
            .toString();
    Setup first = play("--language", pack.toString(), "--code", code);
    Round round = Round.start(first.opening().challenge());
    round.guess("cat");

    Setup later = play("--language", pack.toString());
    assertThat(later.dataFolder()).isEqualTo(first.dataFolder());
    assertThat(later.resumes().test(SavedRound.of(round))).isTrue();
    assertThat(later.games().dealer().saved(SavedRound.of(round)).challenge().words())
        .isEqualTo(round.challenge().words());
  }

  @Test
  void wordsAreAddedAndRemovedInWhicheverLanguageIsPlayed() throws IOException {
    String added = Files.writeString(folder.resolve("add.txt"), "TACO\r\nGODT\r\n").toString();
    String removed = Files.writeString(folder.resolve("remove.txt"), "Cat").toString();
    Dealer dealer = play("--add-words", added, "--remove-words", removed).games().dealer();
    for (String id : List.of("en", "fr")) {
      Challenge game =
          dealer.forLanguage(id).chosen(GameMode.CLASSIC, Board.parse("cat/god")).challenge();
      assertThat(game.words()).extracting(ScoredWord::word).contains("godt").doesNotContain("cat");
      assertThat(game.spelling("godt")).isEqualTo("godt");
      assertThat(game.language().id()).isEqualTo(id);
    }
    assertThat(
            Run.run("solve", "cat/god", "--add-words", added, "--remove-words", removed)
                .out()
                .lines())
        .contains("godt", "dog")
        .doesNotContain("cat");
    assertThat(
            Run.run("solve", "cat/god", "--dictionary", removed, "--add-words", added)
                .out()
                .lines())
        .contains("godt", "cat")
        .doesNotContain("dog");
  }
}
