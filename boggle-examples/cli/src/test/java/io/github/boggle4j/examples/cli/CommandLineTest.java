package io.github.boggle4j.examples.cli;

import static io.github.boggle4j.examples.cli.Run.pipe;
import static io.github.boggle4j.examples.cli.Run.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ScoredBoard;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solver;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  @TempDir Path folder;
  private String words;

  @BeforeEach
  void writeAList() throws IOException {
    words = file("words.txt", "cat\ncats\ncoats\ndog\nat\n");
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void solvePrintsTheBoardItsWordsAndTheTotal() throws IOException {
    Run expected = new Run(0, "C A T S / D O G Qu\ncat\ncats\ncoats\ndog\n4 words, 5 points\n", "");
    assertThat(run("solve", "cats/dogq", "--dictionary", words)).isEqualTo(expected);
    assertThat(run("solve", "cats", "dogq", "--dictionary", words)).isEqualTo(expected);
    assertThat(
            run("solve", "--file", file("board", "Mine:\r\ncats\r\ndogq"), "--dictionary", words))
        .isEqualTo(new Run(0, expected.out(), "boggle: skipped line 1 as a title: \"Mine:\"\n"));
    assertThat(pipe("c,a,t,s\nd,o,g,qu\n", "solve", "--file", "-", "--dictionary", words))
        .isEqualTo(expected);
  }

  @Test
  void solveFindsTheBestBoardsPublishedScore() {
    String reference = System.getProperty("boggle.reference", "");
    assumeTrue(!reference.isBlank(), "set -Dboggle.reference to the folder with wordlists/");
    assertThat(
            run("solve", "perslatgsineters", "--dictionary", reference + "/wordlists/enable2k.txt")
                .out())
        .endsWith("1,045 words, 3,625 points\n");
  }

  @Test
  void solveWritesJson() throws IOException {
    JsonNode json =
        new ObjectMapper()
            .readTree(run("solve", "c a t", "--format", "json", "--dictionary", words).out());
    assertThat(json)
        .hasToString(
            "{\"board\":\"C A T\",\"score\":1,\"words\":[{\"word\":\"cat\",\"points\":1,\"path\":[[0,0],[0,1],[0,2]]}]}");
  }

  @Test
  void listsAreMergedAndLengthsAndScorerApply() throws IOException {
    Run run =
        run(
            "solve",
            "cats/dogq",
            "--dictionary",
            words,
            "--dictionary",
            file("more", "GOD,it's"),
            "--min-length",
            "2",
            "--max-length",
            "3",
            "--scorer",
            "words");
    assertThat(run.out()).endsWith("\nat\ncat\ndog\ngod\n4 words, 4 points\n");
    assertThat(run.err())
        .hasLineCount(1)
        .endsWith("more: kept 1 word; skipped 1 with an apostrophe (\"it's\")\n");
  }

  @Test
  void languageOptionsReachTheLibrary() throws IOException {
    String list = file("list", "été\ncoq\nkız\nkiz\nEtc\n");
    assertThat(run("solve", "e t e", "--dictionary", list))
        .matches(run -> run.err().contains("--fold-accents") && run.out().contains("0 words"));
    assertThat(run("solve", "e t e", "--dictionary", list, "--fold-accents"))
        .matches(run -> !run.err().contains("accents") && run.out().contains("\nete\n"));
    assertThat(run("solve", "e t e", "--dictionary", list, "--keep-letters", "é").out())
        .contains("0 words");
    assertThat(run("solve", "c o q", "--dictionary", list, "--plain-q").out()).contains("\ncoq\n");
    assertThat(run("solve", "K I Z", "--dictionary", list, "--turkish").out())
        .startsWith("K I Z\nkız\n1 word");
    assertThat(run("solve", "e t c", "--dictionary", list, "--skip-capitalised").out())
        .contains("0 words");
  }

  @Test
  void premiumsMultiplyLetterValues() {
    assertThat(run("solve", "C(DL) A T / # # T(TW)", "--scorer", "letters", "--dictionary", words))
        .isEqualTo(new Run(0, "C(DL) A T / # # T(TW)\ncat\n1 word, 24 points\n", ""));
    assertThat(pipe("c(tl) a t", "score", "--scorer", "letters", "--dictionary", words).out())
        .isEqualTo("c(tl) a t\t1\t11\n");
  }

  @Test
  void withoutDiagonalsOnlySidesTouch() {
    assertThat(run("solve", "cats/dogq", "--no-diagonals", "--dictionary", words).out())
        .isEqualTo("C A T S / D O G Qu (no diagonals)\ncat\ncats\ndog\n3 words, 3 points\n");
    assertThat(pipe("cats/dogq", "score", "--no-diagonals", "--dictionary", words).out())
        .isEqualTo("cats/dogq\t3\t3\n");
  }

  @Test
  void rollAndBestPrintBoardsThatKeepTheirRuleForDiagonals() {
    Run rolled = run("roll --seed 1 --count 5 --words 30-32 --no-diagonals".split(" "));
    assertThat(pipe(rolled.out(), "score").out().lines())
        .hasSize(5)
        .allMatch(line -> line.matches(".* \\(no diagonals\\)\t3[012]\t\\d+"));
    Run best = run("best --size 2x3 --boards 3000 --seed 1 --no-diagonals".split(" "));
    assertThat(best.out().lines()).hasSize(10).allMatch(line -> line.contains("(no diagonals)"));
    assertThat(pipe(best.out(), "score")).isEqualTo(best);
  }

  @Test
  void aLanguageBringsItsWordsItsQAndItsDice() {
    Language french = Language.byId("fr");
    assertThat(run("solve", "c o q / É T É", "--language", "fr").out())
        .startsWith("C O [Q] / É T É\n")
        .contains("\ncoq\n", "\nete\n");
    assertThat(pipe("c o q", "score", "--language", "fr").out()).isEqualTo("c o q\t1\t1\n");
    assertThat(run("roll", "--language", "fr", "--seed", "7").out())
        .isEqualTo(french.dice(4, 4).roll(7) + "\n");
    Run best = run("best --size 2x2 --boards 500 --seed 1 --language de".split(" "));
    assertThat(pipe(best.out(), "score", "--language", "de")).isEqualTo(best);
  }

  @Test
  void scoreReportsBadLinesAndScoresTheRest() {
    assertThat(pipe("cats/dogq\n\nca7s\nc\ta\tt\t9\t9\n", "score", "--dictionary", words))
        .isEqualTo(
            new Run(
                2,
                "cats/dogq\t4\t5\nc a t\t1\t1\n",
                "boggle: line 3, column 3: \"7\" is a digit, not a letter\n"));
  }

  @Test
  void scoreKeepsTheOrderOfManyBoards() throws IOException {
    String boards = run("roll", "--seed", "1", "--count", "9000").out();
    Solver solver = Solver.of(English.dictionary());
    assertThat(run("score", file("boards", boards)).out().lines().toList())
        .hasSize(9000)
        .isEqualTo(
            boards
                .lines()
                .map(line -> ScoreCommand.row(line, solver.solve(Board.parse(line))))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"Broken pipe,0,0", "No space left on device,2,1"})
  void aClosedPipeEndsQuietlyButAFullDiskDoesNot(String fault, int status, int messages) {
    for (String[] args :
        List.of(
            new String[] {"roll", "--count", "999999999"},
            new String[] {"score"},
            new String[] {"daily"})) {
      OutputStream closed =
          new OutputStream() {
            @Override
            public void write(int b) throws IOException {
              throw new IOException(fault);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
              write(0);
            }
          };
      StringWriter err = new StringWriter();
      Console console =
          new Console(
              new ByteArrayInputStream("abcd\n".getBytes(UTF_8)),
              new BufferedWriter(new OutputStreamWriter(closed, UTF_8)),
              new PrintWriter(err, true),
              false);
      assertThat(Main.run(console, args)).isEqualTo(status);
      assertThat(err.toString().lines()).hasSize(messages);
    }
  }

  @Test
  void rollFollowsItsSeedDiceAndConstraints() throws IOException {
    assertThat(run("roll", "--dice", "super-big", "--seed", "42").out())
        .isEqualTo(DiceSet.SUPER_BIG.roll(42) + "\n");
    assertThat(run("roll", "--dice", file("dice.txt", "A B Th #"), "--seed", "1").out())
        .isEqualTo(DiceSet.parse("A B Th #").roll(1) + "\n");
    Solver solver = Solver.of(English.dictionary());
    BoardGenerator same =
        BoardGenerator.of(DiceSet.ENGLISH_1987, solver)
            .withWordCount(150, 250)
            .withPoints(250, 350)
            .withCommonWordCount(70, 90, Language.english()::isCommon)
            .withLongWord(8)
            .withNoDeadTile()
            .withWord("java");
    assertThat(
            run("roll --seed 5 --count 2 --words 150-250 --points 250-350 --common-words 70-90 --long-word 8 --no-dead-tile --with-word java"
                    .split(" "))
                .out()
                .lines())
        .hasSize(2)
        .isEqualTo(same.boards(5).limit(2).map(Board::toString).toList());
  }

  @Test
  void dailyPrintsTheDaysBoard() {
    assertThat(run("daily", "--date", "2027-03-01", "--mode", "big").out())
        .isEqualTo(
            DailyPuzzle.of(LocalDate.of(2027, 3, 1), GameMode.BIG, Language.english()).board()
                + "\n");
    assertThat(run("daily", "--date", "2027-03-01", "--language", "es").out())
        .isEqualTo(
            DailyPuzzle.of(LocalDate.of(2027, 3, 1), GameMode.CLASSIC, Language.byId("es")).board()
                + "\n");
  }

  @Test
  void bestPrintsRepeatableLinesThatScoreConfirms() {
    Run best = run("best", "--size", "2x3", "--boards", "3000", "--seed", "1");
    assertThat(best.out()).hasLineCount(10);
    assertThat(run("best", "--size", "2x3", "--boards", "3000", "--seed", "1"))
        .isEqualTo(best)
        .isEqualTo(pipe(best.out(), "score"));
    assertThat(run("best", "--dice", "master", "--seconds", "0.01").out().lines())
        .isNotEmpty()
        .allMatch(line -> line.split("/", -1).length == 5);
  }

  @Test
  void theProgressBarDrawsOnATerminalAndStopsOnTime() {
    StringWriter err = new StringWriter();
    AtomicLong nanos = new AtomicLong();
    ScoredBoard best = new ScoredBoard(Board.parse("a"), 1234);
    try (ProgressBar bar =
        new ProgressBar(
            new Console(
                InputStream.nullInputStream(), Writer.nullWriter(), new PrintWriter(err), true),
            10,
            Long.MAX_VALUE,
            nanos::get)) {
      nanos.set(5_000_000_000L);
      assertThat(bar.onProgress(2000, best)).isTrue();
      nanos.set(10_000_000_000L);
      assertThat(bar.onProgress(4000, best)).isFalse();
    }
    assertThat(err.toString())
        .startsWith("\r[" + "#".repeat(15) + " ".repeat(15) + "] 2,000 boards, best 1,234")
        .endsWith(" \r");
  }

  @Test
  void defineLeadsToTheBaseWordOrSaysThatThereIsNone() {
    assertThat(run("define", "GEESE").out()).startsWith("goose (noun): ");
    assertThat(run("define", "zzxq"))
        .isEqualTo(new Run(0, "There is no definition of \"zzxq\".\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      solve                                         | give one board
      solve perslatgsineter                         | 15 letters make no square
      solve abcd --dictionary absent.txt            | absent.txt: no such file
      solve pom.xml                                 | use --file
      solve --file src                              | a folder, not a file
      solve abcd --min-length 5 --max-length 4      | below the minimum
      solve abcd --min-length 0                     | at least 1
      solve abcd --scorer best                      | unknown scorer
      solve abcd --format xml                       | --format
      solve perslatgsineters --work-limit 9         | --work-limit raises
      solve ab\uFFFDd                               | LANG=C.UTF-8
      solve abcd --language xx                      | choose from en, fr
      solve abcd --language pom.xml                 | pom.xml
      solve abcd --language fr --dictionary pom.xml | not both
      solve abcd --dictionary pom.xml --layout csv  | unknown layout
      solve abcd --dictionary pom.xml --encoding x! | --encoding takes
      solve abcd --dictionary pom.xml --replace ae  | --replace takes
      score absent.txt                              | no such file
      roll --dice klingon                           | english-1987
      roll --words lots                             | like 100-150
      roll --count -1                               | --count
      roll --words 9999-9999                          | not found
      solve abcd --keep-letters x                   | needs --dictionary
      solve abcd --language fr --fold-accents       | needs --dictionary
      solve abcd --skip-capitalised                 | needs --dictionary
      daily --date 2027-02-30                       | a real day
      daily --mode tiny                             | super-big
      best --size 0x4                               | not 0x4
      best --size 4x4 --dice master                 | 5x5
      best --seconds 0                              | above 0
      frobnicate                                    | frobnicate
      """)
  void badInputGetsItsCauseInALineOrTwo(String args, String cause) {
    Run run = run(args.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause);
    assertThat(run.err().lines()).hasSizeBetween(1, 2);
  }

  @Test
  void helpListsEveryCommand() {
    assertThat(run("--help").out())
        .contains("solve", "score", "roll", "daily", "best", "define", "pack", "play", "host");
    assertThat(run("solve", "--help").out()).contains("--dictionary");
  }
}
