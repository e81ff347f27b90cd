package io.github.boggle4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.board.BoardLines;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardDesigner;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.AtomicFile;
import io.github.boggle4j.text.ParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sheet",
    description =
        "Read one board or share code a line, and write a page to print, with answer keys.")
final class SheetCommand implements Callable<Integer> {
  /** A code, or a link that ends in one. A board has no digit outside its parentheses. */
  private static final Pattern CODE = Pattern.compile("(?:\\S*[?&]code=)?(\\d[\\p{Alnum} -]*)");

  private static final int MOST_PUZZLES = 1000;

  private final Console console;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The boards or codes (default: standard input).")
  private Path file = Path.of("-");

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "The HTML file to write (default: standard output).")
  private @Nullable Path output;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "Heads each page (default: Find the words).")
  private String title = "Find the words";

  @Option(
      names = "--per-page",
      paramLabel = "N",
      description = "Puzzles on a page, 1 to 4 (default: 2).")
  private int perPage = 2;

  @Mixin private final PuzzleOptions options = new PuzzleOptions();

  SheetCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (perPage < 1 || perPage > 4) {
      throw new IllegalArgumentException("--per-page is 1 to 4, not " + perPage);
    }
    if (output != null
        && Files.exists(output)
        && Files.exists(file)
        && Files.isSameFile(file, output)) {
      throw new IllegalArgumentException("--output would replace the boards in " + file);
    }
    String html = new Sheet(Arguments.text(title), perPage, readPuzzles()).toHtml();
    if (output == null) {
      console.print(html);
    } else {
      AtomicFile.write(output, html.getBytes(UTF_8));
    }
    return 0;
  }

  private List<Challenge> readPuzzles() throws IOException {
    Language language = options.language(console);
    Notation notation = options.words.notation(console);
    List<Challenge> puzzles = new ArrayList<>();
    try (TextFile input = TextFile.open(file, notation.encoding(), console);
        BoardLines lines =
            BoardLines.open(input.bytes(), input.name(), notation.withEncoding(input.encoding()))) {
      for (Optional<BoardLines.Line> next = lines.next(); next.isPresent(); next = lines.next()) {
        try {
          puzzles.add(printable(read(next.get(), language), puzzles.size()));
        } catch (IllegalArgumentException | WorkLimitException e) {
          String reason = e instanceof ParseException parse ? parse.reason() : e.getMessage();
          throw new IllegalArgumentException("line " + next.get().number() + ": " + reason, e);
        }
      }
      if (puzzles.isEmpty()) {
        throw new IllegalArgumentException(input.name() + " has no board and no code");
      }
    }
    return puzzles;
  }

  private Challenge read(BoardLines.Line line, Language given) {
    Matcher text = CODE.matcher(line.text().replace("\"", ""));
    if (!text.matches()) {
      return Challenge.of(options.mode(), line.board(), given);
    }
    ShareCode code = ShareCode.parse(text.group(1));
    boolean isGiven =
        code.languageId().equals(given.id()) || !Language.ids().contains(code.languageId());
    Challenge puzzle = code.challenge(isGiven ? given : Language.byId(code.languageId()));
    if (puzzle.requiredWords().isEmpty() && !code.matches(puzzle)) {
      console.tell(
          "line " + line.number() + ": this code was made with other words, so its answers differ");
    }
    return puzzle;
  }

  private static Challenge printable(Challenge puzzle, int before) {
    if (before == MOST_PUZZLES) {
      throw new IllegalArgumentException("a sheet has at most " + MOST_PUZZLES + " puzzles");
    } else if (Math.max(puzzle.board().rows(), puzzle.board().columns()) > BoardDesigner.MAX_SIDE) {
      throw new IllegalArgumentException(
          "a sheet takes boards of up to " + BoardDesigner.MAX_SIDE + " tiles a side");
    }
    // A board that cannot be solved fails here, where its line is known.
    puzzle.words();
    return puzzle;
  }
}
