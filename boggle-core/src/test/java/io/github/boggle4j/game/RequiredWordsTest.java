package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardDesigner;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordListReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequiredWordsTest {
  private static final Language ENGLISH = Language.english();
  private static final GameMode MODE =
      GameMode.CLASSIC.withClock(ClockRules.standard().withEndOnLastWord());
  private static final Challenge PLAIN = Challenge.of(MODE, Board.parse("cat/dog"), ENGLISH);
  private static final Challenge PUZZLE = PLAIN.withRequiredWords(List.of("Tago", "go", "CAT"));

  private static Round restore(SavedRound saved, Challenge challenge) {
    return saved.restore(challenge, new FakeTicker(), ToneListener.silent());
  }

  @Test
  void theyAloneAreToBeFoundWhateverTheirLength() {
    Round round = Round.start(PUZZLE);
    assertThat(PUZZLE.words()).map(ScoredWord::word).containsExactly("cat", "go", "tago");
    assertThat(PUZZLE.bonusWords()).contains("dog").doesNotContain("cat");
    assertThat(round.guess("dog").isBonus()).isTrue();
    assertThat(round.guess("at").outcome()).isEqualTo(Outcome.TOO_SHORT);
    assertThat(round.guess("tago").spelling()).isEqualTo("Tago");
    assertThat(round.guess("cat").spelling()).isEqualTo("CAT");
    assertThat(round.hints().using(new Cell(1, 2))).isOne();
    assertThat(round.guess(PUZZLE.validator().findPath("go").orElseThrow()).isAccepted()).isTrue();
    assertThat(round.isOver()).isTrue();
  }

  @Test
  void noneIsTakenForAHeadingOrAKeyword() {
    List<String> words = List.of("Word", "none", "only", "o");
    Challenge puzzle =
        Challenge.of(MODE, Board.parse("word/nlyx/onex"), ENGLISH).withRequiredWords(words);
    assertThat(puzzle.words()).hasSize(4);
    assertThat(ShareCode.parse(ShareCode.of(puzzle).toString()).challenge(ENGLISH).requiredWords())
        .isEqualTo(words);
  }

  @Test
  void oneThatIsNotOnTheBoardIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAIN.withRequiredWords(List.of("Cow")))
        .withMessageContaining("\"Cow\" is not on the board");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> PLAIN.withRequiredWords(List.of("coat")).withMode(MODE.withoutDiagonals()))
        .withMessageContaining("coat");
  }

  @Test
  void aBlankCanBeReadAsOneOfTheirLetters() {
    Challenge puzzle =
        Challenge.of(MODE, Board.parse("Z O ?"), ENGLISH).withRequiredWords(List.of("Zoë"));
    assertThat(
            Round.start(puzzle)
                .guess(TilePath.of(puzzle.board(), puzzle.board().cells()))
                .spelling())
        .isEqualTo("Zoë");
  }

  @Test
  void theSavesWordsWinOverTheChallenges() {
    SavedRound saved = SavedRound.parse(SavedRound.of(Round.start(PUZZLE)).toText());
    assertThat(restore(saved, PLAIN).challenge().requiredWords())
        .containsExactly("Tago", "go", "CAT");
    assertThat(restore(SavedRound.of(Round.start(PLAIN)), PUZZLE).challenge().words())
        .isEqualTo(PLAIN.words());
  }

  @Test
  void aSaveOpensIfTheyNeedItsDictionarysFolding() {
    Folding folding = Folding.standard().withReplacement("k", "c");
    Dictionary mine =
        TrieDictionary.of(WordListReader.standard().withFolding(folding).of(List.of("dog")));
    Challenge puzzle = PLAIN.withDictionary(mine).withRequiredWords(List.of("Kat"));
    SavedRound saved = SavedRound.parse(SavedRound.of(Round.start(puzzle)).toText());
    assertThat(restore(saved, saved.challenge(ENGLISH).withDictionary(mine)).challenge().words())
        .isEqualTo(puzzle.words());
  }

  @Test
  void aCodeOfThreeNamesIsShort() {
    List<String> names = List.of("Alexander", "Charlotte", "Zoë");
    Board board = BoardDesigner.of(GameMode.BIG, ENGLISH).withWords(names).design(1).orElseThrow();
    String text =
        ShareCode.of(Challenge.of(MODE.withoutTimeLimit(), board, ENGLISH).withRequiredWords(names))
            .toString();
    assertThat(text).hasSizeLessThan(160);
    assertThat(ShareCode.parse(text).challenge(ENGLISH).requiredWords()).isEqualTo(names);
    assertThat(ShareCode.parse(text).matches(ENGLISH)).isTrue();
  }

  @Test
  void theStoredSamplesOpen() throws IOException {
    SavedRound saved =
        SavedRound.parse(Files.readString(Fixtures.sample("round-4-required-words.txt")));
    ShareCode code =
        ShareCode.parse(Files.readString(Fixtures.sample("share-code-4-required-words.txt")));
    Round round = restore(saved, code.challenge(ENGLISH));
    assertThat(code.challenge(ENGLISH).requiredWords()).containsExactly("Tago", "go", "CAT");
    assertThat(round.result().missed()).map(ScoredWord::word).containsExactly("cat", "go");
  }
}
