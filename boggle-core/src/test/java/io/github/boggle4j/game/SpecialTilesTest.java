package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathFault;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpecialTilesTest {
  private static final String ALL_KINDS =
      "[Un-](8) ? T(20)(DW) / [A/E] [Th/Ch](9)(TL) [-Ing] / ?(3) Qu(7) #";
  private static final Language WORDS =
      Fixtures.language("xx", "cat cot cut dog un undo doing ing quit");
  private static final GameMode LETTERS = GameMode.CLASSIC.withScorer(Scorer.englishLetters());

  private static Challenge on(String board) {
    return Challenge.of(LETTERS, Board.parse(board), WORDS);
  }

  private static Round start(Challenge challenge) {
    return Round.start(challenge, new FakeTicker(), ToneListener.silent());
  }

  private static TilePath alongTheTop(Challenge challenge, int tiles) {
    return TilePath.of(challenge.board(), challenge.board().cells().subList(0, tiles));
  }

  @Test
  void theNotationHasEveryKind() {
    Board board = Board.parse(ALL_KINDS);
    assertThat(board.tiles())
        .containsExactly(
            Tile.prefix("un").withValue(8),
            Tile.BLANK,
            Tile.of("t").withValue(20),
            Tile.either("a", "e"),
            Tile.either("TH", "ch").withValue(9),
            Tile.suffix("ing"),
            Tile.BLANK.withValue(3),
            Tile.of("qu").withValue(7),
            Tile.BLOCKED);
    assertThat(board).hasToString(ALL_KINDS);
    assertThat(board.tiles().stream().map(Tile::label))
        .contains("Un-", "?", "T", "A/E", "Th/Ch", "-Ing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[un-]?/[a/e]t(20)(dw)",
        "[un-]?[a/e]t(20)(dw)",
        "[Un–],[?]\r\n[A / E],T (DW) (20)\r\n",
        "[[\"Un-\", \"?\"], [\"A/E\", \"T(20)(DW)\"]]",
        "[['[Un-]','?'],['[A/E]','T(20)(DW)']]"
      })
  void theyAreReadAsPeopleWriteThem(String text) {
    assertThat(Board.parse(text)).hasToString("[Un-] ? / [A/E] T(20)(DW)");
  }

  @Test
  void diceShowThem() {
    DiceSet dice = DiceSet.of(1, 1, List.of(new Die(Board.parse(ALL_KINDS).tiles())));
    assertThat(DiceSet.parse(dice.toString())).isEqualTo(dice);
    assertThat(DiceSet.parse("AB?DE[F/G]").dice().get(0).faces()).hasSize(6).contains(Tile.BLANK);
  }

  @Test
  void aPrefixAndASuffixKeepTheirPlacesAndAreNoWords() {
    Challenge challenge = on("[Un-] D O [-Ing]").withMode(LETTERS.withMinLength(2));
    assertThat(challenge.words()).extracting(ScoredWord::word).containsExactly("doing", "undo");
    Round round = start(challenge);
    assertThat(round.guess("un").outcome()).isEqualTo(Outcome.NOT_ON_BOARD);
    assertThat(round.guess(alongTheTop(challenge, 1)).outcome()).isEqualTo(Outcome.NOT_A_WORD);
    assertThat(
            challenge
                .validator()
                .check(List.of(new Cell(0, 1), new Cell(0, 0)))
                .map(PathFault::kind))
        .contains(PathFault.Kind.PREFIX_NOT_FIRST);
    assertThat(
            challenge
                .validator()
                .check(List.of(new Cell(0, 3), new Cell(0, 2)))
                .map(PathFault::kind))
        .contains(PathFault.Kind.AFTER_SUFFIX);
  }

  @Test
  void aTypedPrefixLightsThem() {
    PathValidator validator = PathValidator.of(Board.parse("[Un-] ? [Th/Tr] [-Ing]"));
    assertThat(validator.findPrefixPaths("unét", 9))
        .map(TilePath::readings)
        .containsExactly(List.of("un", "é", "th"));
    assertThat(validator.findPrefixPaths("tri", 9))
        .map(TilePath::word)
        .containsExactly("tri", "tring");
    assertThat(validator.findPrefixPaths("ing", 9)).isEmpty();
  }

  @Test
  void tracingAgainGivesTheNextBestWord() {
    Challenge challenge =
        on("C ? T").withMode(LETTERS.withScorer(LETTERS.scorer().plusForWords(List.of("CUT"), 5)));
    Round round = start(challenge);
    round.guess("cat");
    TilePath path = alongTheTop(challenge, 3);
    assertThat(
            Stream.generate(() -> round.guess(path))
                .limit(3)
                .map(verdict -> verdict + " " + verdict.path().readings()))
        .containsExactly(
            "cut: ACCEPTED +9 [c, u, t]",
            "cot: ACCEPTED +4 [c, o, t]",
            "cut: ALREADY_FOUND [c, u, t]");
    assertThat(round.score()).isEqualTo(challenge.maximum());
    assertThat(round.guess(alongTheTop(challenge, 2))).hasToString("c?: TOO_SHORT");
  }

  @Test
  void aHiddenWordIsNoChanceReading() {
    Challenge challenge = on("C [A/O] T").withHiddenWords("cat"::equals);
    Round round = start(challenge);
    assertThat(round.guess(alongTheTop(challenge, 3)).word()).isEqualTo("cot");
    assertThat(round.guess(alongTheTop(challenge, 3)).outcome()).isEqualTo(Outcome.ALREADY_FOUND);
    assertThat(round.guess("cat").isBonus()).isTrue();
  }

  @Test
  void aTypedWordTakesItsBestPathAndHintsKnowTheOthers() {
    Round round = start(on("? A(6)(TL) / C T"));
    assertThat(round.hints().using(new Cell(0, 0))).isEqualTo(3);
    assertThat(round.guess("cat").points()).isEqualTo(3 + 18 + 1);
    assertThat(round.guess("cot").points()).isEqualTo(3 + 0 + 1);
  }

  @Test
  void aBlankTakesTheLanguagesLettersOrIsRefused() {
    Dictionary mine = Set.of("cat", "cxt", "catdogquit")::contains;
    Challenge challenge = on("C ? T D O G Qu I T /").withDictionary(mine);
    assertThat(challenge.words()).extracting(ScoredWord::word).containsExactly("cat");
    assertThat(start(challenge).guess(alongTheTop(challenge, 9)).word()).isEqualTo("catdogquit");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DfsSolver.of(mine, 8).solve(challenge.board()))
        .withMessageContaining("cannot list its letters");
  }

  @Test
  void themeWordsAreFoldedAndNotMultiplied() {
    Language french = Language.byId("fr");
    GameMode mode = GameMode.CLASSIC.withScorer(Scorer.official().plusForWords(List.of("Été"), 10));
    Challenge challenge = Challenge.of(mode, Board.parse("E T(TW) E"), french);
    Round round = start(challenge);
    assertThat(round.guess("ete").points()).isEqualTo(3 + 10);
    assertThat(mode.solver(french.dictionary()).solve(challenge.board()).points("été"))
        .isEqualTo(13);
    assertThat(SavedRound.parse(SavedRound.of(round).toText()).score()).hasValue(13);
  }

  @Test
  void savesAndCodesKeepThem() {
    GameMode mode =
        LETTERS.withBlanks(2).withScorer(LETTERS.scorer().plusForWords(List.of("chat"), 5));
    Challenge challenge = Challenge.of(mode, Board.parse(ALL_KINDS), Language.english());
    Challenge sent =
        ShareCode.parse(ShareCode.of(challenge).toString()).challenge(Language.english());
    assertThat(sent.mode()).isEqualTo(mode);
    assertThat(sent.words()).isEqualTo(challenge.words()).hasSizeGreaterThan(100);

    Round round = start(challenge);
    challenge.words().stream().limit(50).forEach(word -> round.guess(word.path()));
    SavedRound saved = SavedRound.parse(SavedRound.of(round).toText());
    Round again =
        saved.restore(saved.challenge(Language.english()), new FakeTicker(), ToneListener.silent());
    assertThat(again.result().found())
        .isEqualTo(round.result().found())
        .allMatch(found -> found.path().word().equals(found.word()));
  }

  @Test
  void theStoredSamplesOpen() throws IOException {
    SavedRound saved =
        SavedRound.parse(Files.readString(Fixtures.sample("round-4-special-tiles.txt")));
    Challenge challenge = saved.challenge(Language.english());
    Round round = saved.restore(challenge, new FakeTicker(), ToneListener.silent());
    assertThat(round.result().found())
        .map(found -> found + " " + found.path().readings())
        .containsExactlyInAnyOrder("chat (99) [ch, a, t]", "eating (50) [e, a, t, ing]");
    ShareCode code =
        ShareCode.parse(Files.readString(Fixtures.sample("share-code-4-special-tiles.txt")));
    assertThat(code.board()).isEqualTo(challenge.board()).hasToString(ALL_KINDS);
    assertThat(code.challenge(Language.english()).mode()).isEqualTo(challenge.mode());
    assertThat(challenge.mode().blanks()).isEqualTo(2);
  }

  @Test
  void theGeneratorShowsAWordThatNeedsThem() {
    Solver solver = Solver.of(English.dictionary());
    Board blanked =
        BoardGenerator.of(GameMode.CLASSIC.withBlanks(1), solver)
            .withWord("fork")
            .generate(1)
            .orElseThrow();
    assertThat(solver.solve(blanked).contains("fork")).isTrue();
    DiceSet dice = DiceSet.parse("[Un-]A [-Ing]B [D/T]C OE");
    assertThat(
            solver
                .solve(
                    BoardGenerator.of(dice, solver).withWord("undoing").generate(1).orElseThrow())
                .contains("undoing"))
        .isTrue();
  }

  @Test
  void aWordToFindComesBeforeABonusWordWorthMore() {
    Challenge puzzle =
        Challenge.of(LETTERS, Board.parse("[R/Z/J] A G"), Language.english())
            .withRequiredWords(List.of("rag"));
    assertThat(puzzle.wordsAlong(alongTheTop(puzzle, 3)))
        .map(ScoredWord::word)
        .containsExactly("rag", "zag", "jag");
  }

  @Test
  void aModeLaysBlanks() {
    GameMode mode = GameMode.CLASSIC.withBlanks(2);
    assertThat(mode.roll(1)).hasToString("O A P T / U N R S / ? L E Y / J E L ?");
    assertThat(mode.id()).isEqualTo("classic~69d5a66377d888cc");
    assertThat(mode.withBlanks(0).id()).isEqualTo("classic");
    assertThat(DailyPuzzle.of(LocalDate.EPOCH, mode, Language.english()).board().tiles())
        .filteredOn(Tile.BLANK::equals)
        .hasSize(2);
  }

  @Test
  void aBoardOfBlanksHasEveryWordThatFits() {
    TrieDictionary english = English.dictionary();
    assertThat(Solver.of(english).solve(Board.parse("?".repeat(16))).words())
        .isEqualTo(
            english.toWordList().words().stream()
                .filter(word -> word.length() >= 3 && word.length() <= 16)
                .toList());
  }
}
