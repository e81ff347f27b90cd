package io.github.boggle4j.examples.cli;

import static io.github.boggle4j.examples.cli.Run.pipe;
import static io.github.boggle4j.examples.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.ShareCode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCommandsTest {
  private static final Language ENGLISH = Language.english();

  @TempDir Path folder;

  @Test
  void designPrintsBoardsWithTheWordsAndTheCount() {
    Run run = run("design", "--seed", "1", "--count", "3", "--words", "30-40", "fork", "Spoon");
    assertThat(
            run.out()
                .lines()
                .distinct()
                .map(Board::parse)
                .map(board -> Challenge.of(GameMode.CLASSIC, board, ENGLISH)))
        .hasSize(3)
        .allSatisfy(
            puzzle ->
                assertThat(puzzle.words())
                    .hasSizeBetween(30, 40)
                    .map(ScoredWord::word)
                    .contains("fork", "spoon"));
  }

  @Test
  void aCodeHasTheWordsOfAFileAndNoTimeLimit() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("words.csv"),
            "\uFEFF\"Été\",Noël\r\ncœur\r\n",
            StandardCharsets.UTF_16LE);
    Run run = run("design", "--language", "fr", "--format", "code", "--file", file.toString());
    Challenge puzzle = ShareCode.parse(run.out()).challenge(Language.byId("fr"));
    assertThat(puzzle.requiredWords()).containsExactly("Été", "Noël", "cœur");
    assertThat(puzzle.mode().timeLimit()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "design --size 2x2 abcde, 'need 5 tiles, and the board has 4'",
    "design --size 1x3 ab bc ca, 'The closest board, '",
    "design --seconds 30 cat, needs --format code",
    "design O'Brien, 'no space, digit or sign'",
    "design --max-length 5, no --max-length",
    "roll --with-word fork, too few of them have F or K; the command design",
    "sheet --per-page 5, 1 to 4",
    "sheet, no board and no code"
  })
  void aRefusalNamesItsCause(String command, String cause) {
    Run run = run(command.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }

  @Test
  void aSheetHasItsPagesAndThenTheKeys() {
    String code = run("design", "--format", "code", "happy", "Anna").out();
    String html =
        pipe("cat/dog\n" + code + "[Un-] ? T(20)\n", "sheet", "--title", "<b>A & B</b>").out();
    String[] parts = html.split("class=\"keys\"", -1);
    assertThat(parts[0].split("class=\"page ", -1)).hasSize(3);
    assertThat(parts[0])
        .contains("Find 2 words (4, 5 letters).", "A question mark is any letter.", "<sub>20</sub>")
        .doesNotContain("happy", "goat");
    assertThat(parts[1]).contains(">happy<", ">Anna<", "goat", ">unit<");
    assertThat(html).contains("&lt;b&gt;A &amp; B").doesNotContain("<b>A", "http", "src=");
  }

  @Test
  void aPhraseIsNeverSplitIntoWords() {
    assertThat(run("design", "New York").err()).contains("not \"New York\"");
  }

  @Test
  void aSheetSaysWhenTheWordsCoverTheBoard() {
    String code =
        run("design", "--size", "2x3", "--exact-cover", "--format", "code", "cat", "dog").out();
    assertThat(pipe(code, "sheet").out()).contains("Each tile is in exactly one word.");
    assertThat(pipe("cat/dog", "sheet").out()).doesNotContain("Each tile");
  }

  @Test
  void aKeyHasNoHiddenWordEvenIfTheCodeHasNoFilter() {
    Challenge open =
        Challenge.of(GameMode.CLASSIC, Board.parse("sh/it"), ENGLISH)
            .withHiddenWords(word -> false);
    assertThat(open.words()).map(ScoredWord::word).contains("shit");
    assertThat(pipe(ShareCode.of(open) + "\n", "sheet").out())
        .contains("this")
        .doesNotContain("shit");
  }

  @Test
  void aBadLineLeavesTheOutputAsItWas() throws IOException {
    Path output = Files.writeString(folder.resolve("week.html"), "earlier");
    assertThat(pipe("cat/dog\n4440006G7\n", "sheet", "--output", output.toString()).err())
        .contains("line 2: the share code is mistyped");
    assertThat(run("sheet", output.toString(), "--output", output.toString()).err())
        .contains("would replace");
    assertThat(output).hasContent("earlier");
    assertThat(pipe("cat/dog", "sheet", "--output", folder.resolve("no/x.html").toString()).err())
        .contains("no does not exist");
    assertThat(pipe("cat/dog", "sheet", "--output", output.toString()).status()).isZero();
    assertThat(output).content().contains("goat");
  }
}
