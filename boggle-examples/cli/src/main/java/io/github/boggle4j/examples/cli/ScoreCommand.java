package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.BoardLines;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "score",
    description = "Read one board a line, and print board, words and points, split by tabs.")
final class ScoreCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The boards (default: standard input).")
  private Path file = Path.of("-");

  @Mixin private final SearchOptions options = new SearchOptions();

  private final AtomicBoolean warned = new AtomicBoolean();
  private int status;

  ScoreCommand(Console console) {
    this.console = console;
  }

  /** A line for standard output, or, if it failed, for standard error. */
  private record Result(String text, boolean failed) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Solver solver = options.solver(console);
    Notation notation = options.words.notation(console);
    try (TextFile input = TextFile.open(file, notation.encoding(), console);
        BoardLines lines =
            BoardLines.open(input.bytes(), input.name(), notation.withEncoding(input.encoding()))) {
      new OrderedPipeline<>(line -> score(line, solver), this::print).run(lines);
    }
    return status;
  }

  static String row(String board, Solution solution) {
    return board.replace('\t', ' ') + "\t" + solution.wordCount() + "\t" + solution.score();
  }

  private Result score(BoardLines.Line line, Solver solver) {
    try {
      Board board = options.rules.adjust(line.board());
      if (!warned.get() && !warned.getAndSet(true)) {
        options.words.warnOfAccents(board, console);
      }
      return new Result(row(line.text(), solver.solve(board)), false);
    } catch (ParseException e) {
      return new Result(
          "line " + line.number() + ", column " + e.column() + ": " + e.reason(), true);
    } catch (WorkLimitException e) {
      return new Result("line " + line.number() + ": " + e.getMessage(), true);
    }
  }

  private void print(List<Result> results) throws IOException {
    for (Result result : results) {
      if (result.failed()) {
        console.tell(result.text());
        status = Main.BAD_INPUT;
      } else {
        console.println(result.text());
      }
    }
    console.flush();
  }
}
