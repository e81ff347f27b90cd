package io.github.boggle4j.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.words.TrieDictionary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RoundStoreTest {
  private static final Board BOARD = Board.parse("C A T / [Q] Th # / D O G");
  private static final TrieDictionary WORDS = Fixtures.dictionary("cat dog qat");

  @TempDir Path folder;
  private final FakeTicker ticker = new FakeTicker();
  private final List<String> notices = new ArrayList<>();

  private Path file() {
    return folder.resolve("round.txt");
  }

  private RoundStore open() {
    return RoundStore.inFile(file(), notices::add);
  }

  private Round played(GameMode mode) {
    Round round =
        Round.start(
            Challenge.of(mode, BOARD, Language.english()).withDictionary(WORDS),
            ticker,
            ToneListener.silent());
    for (String word : List.of("cat", "a\tb\nend", "", "god")) {
      ticker.pass(Duration.ofMillis(1500));
      round.guess(word);
    }
    return round;
  }

  private Round resume(SavedRound saved, TrieDictionary words) {
    return saved.restore(
        Challenge.of(saved.mode().orElseThrow(), saved.board(), Language.english())
            .withDictionary(words),
        ticker,
        ToneListener.silent());
  }

  static Stream<GameMode> modes() {
    return Stream.of(
        GameMode.CLASSIC,
        GameMode.CLASSIC
            .withName("my\tmode")
            .withoutTimeLimit()
            .withMinLength(2)
            .withDice(DiceSet.parse("1 2\nAÑ[Q] Th#"))
            .withScorer(Scorer.letterValues(Map.of("c", 3))));
  }

  @ParameterizedTest
  @MethodSource("modes")
  void aRoundResumesPausedWhereItWasSaved(GameMode mode) throws IOException {
    for (RoundStore store : List.of(open(), RoundStore.inMemory())) {
      assertThat(store.load()).isEmpty();
      Round round = played(mode);
      store.save(round);
      ticker.passSeconds(9999);
      Round resumed = resume(store.load().orElseThrow(), WORDS);
      assertThat(resumed.challenge().mode()).isEqualTo(mode);
      assertThat(resumed.isPaused()).isTrue();
      assertThat(resumed.elapsed()).hasSeconds(6);
      assertThat(resumed.guesses()).isEqualTo(round.guesses()).doesNotHaveDuplicates();
      assertThat(resumed.score()).isEqualTo(round.score()).isPositive();
      resumed.resume();
      assertThat(resumed.guess("cat").outcome()).isEqualTo(Outcome.ALREADY_FOUND);
      store.clear();
      assertThat(store.load()).isEmpty();
    }
    assertThat(notices).isEmpty();
  }

  @Test
  void opensVersionOneWholeEvenWithAnotherDictionary() throws IOException {
    Files.writeString(file(), Fixtures.resource("stored/round-1.txt"));
    Round resumed = resume(open().load().orElseThrow(), Fixtures.dictionary("dog"));
    assertThat(resumed.guesses())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("isBonus")
        .isEqualTo(played(GameMode.CLASSIC).guesses());
    assertThat(resumed.result().bonus()).extracting(ScoredWord::word).containsExactly("cat");
    assertThat(resumed.remaining()).contains(Duration.ofSeconds(174));
  }

  @Test
  void aModeWithAScoringFunctionIsSuppliedByTheCaller() throws IOException {
    GameMode mode = GameMode.CLASSIC.withScorer(String::length);
    Round round = played(mode);
    round.finish();
    open().save(round);
    SavedRound saved = open().load().orElseThrow();
    assertThat(saved.mode()).isEmpty();
    assertThat(saved.isOver()).isTrue();
    assertThat(saved.elapsed()).hasSeconds(6);
    assertThat(saved.modeId()).isEqualTo(mode.id());
    assertThat(saved.restore(round.challenge(), ticker, ToneListener.silent()))
        .matches(resumed -> resumed.isOver() && resumed.score() == 3);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                saved.restore(
                    Challenge.of(GameMode.CLASSIC, BOARD, Language.english()).withDictionary(WORDS),
                    ticker,
                    ToneListener.silent()));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                saved.restore(
                    Challenge.of(mode, BOARD.rotated(), Language.english()).withDictionary(WORDS),
                    ticker,
                    ToneListener.silent()));
  }

  @ParameterizedTest
  @CsvSource({
    "'\nend\n',''",
    "'0,2',2",
    "PT6S,-PT6S",
    "PT3M,PT4M",
    "ACCEPTED,MAYBE",
    "false,no",
    "board,bored",
    "official,mine",
    "guess,guest"
  })
  void aDamagedRoundIsKeptAside(String good, String bad) throws IOException {
    String damaged = Fixtures.resource("stored/round-1.txt").replace(good, bad);
    Files.writeString(file(), damaged);
    assertThat(open().load()).isEmpty();
    assertThat(open().load()).isEmpty();
    assertThat(folder.resolve("round.txt.damaged")).hasContent(damaged);
    assertThat(notices).hasSize(1);
  }

  @Test
  void aNewerFileIsLeftUntouched() throws IOException {
    Files.writeString(file(), "boggle4j round 5\n");
    assertThatIOException().isThrownBy(open()::load).withMessageContaining("version 5");
    assertThatIOException().isThrownBy(open()::clear);
    assertThatIOException().isThrownBy(() -> open().save(played(GameMode.CLASSIC)));
    assertThat(file()).hasContent("boggle4j round 5\n");
  }

  @Test
  void aSavedRoundKnowsWhetherItHadEnded() throws IOException {
    Round round = played(GameMode.CLASSIC);
    open().save(round);
    assertThat(open().load().orElseThrow().isOver()).isFalse();
    round.finish();
    open().save(round);
    assertThat(open().load().orElseThrow().isOver()).isTrue();
  }

  @Test
  void aFileWhoseLinesAnEditorTrimmedStillLoads() throws IOException {
    Round round = played(GameMode.CLASSIC);
    round.guess("zzzz");
    open().save(round);
    Files.writeString(file(), Files.readString(file()).replaceAll("(?m)[ \t]+$", ""));
    assertThat(resume(open().load().orElseThrow(), WORDS).guesses()).isEqualTo(round.guesses());
    assertThat(notices).isEmpty();
  }
}
