package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.puzzle.BoardOptimizer;
import io.github.boggle4j.puzzle.ScoredBoard;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.words.Solver;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "best",
    description = "Search for the highest-scoring boards, and print them as score does.")
final class BestCommand implements Callable<Integer> {
  private static final double DEFAULT_SECONDS = 20;

  private final Console console;

  @Option(names = "--size", paramLabel = "RxC", description = "Rows and columns (default: 4x4).")
  private @Nullable String size;

  @Option(
      names = "--dice",
      paramLabel = "ID",
      description = "Only boards that these dice, or a file of dice, can show.")
  private @Nullable String dice;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to search (default: 20, or no limit with --boards).")
  private @Nullable Double seconds;

  @Option(
      names = "--boards",
      paramLabel = "N",
      description = "How many boards to try. With a seed, this makes the result repeatable.")
  private long boards = Long.MAX_VALUE;

  @Option(names = "--seed", paramLabel = "N", description = "Where the random starts come from.")
  private long seed = ThreadLocalRandom.current().nextLong();

  @Mixin private final SearchOptions options = new SearchOptions();

  BestCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    double limit =
        seconds != null
            ? seconds
            : boards == Long.MAX_VALUE ? DEFAULT_SECONDS : Double.POSITIVE_INFINITY;
    if (Double.isNaN(limit) || limit <= 0) {
      throw new IllegalArgumentException("--seconds must be above 0, not " + limit);
    }
    Solver solver = options.solver(console);
    BoardOptimizer optimizer = optimizer(solver).withSeed(seed).withBudget(boards);
    optimizer = options.rules.hasDiagonals() ? optimizer : optimizer.withoutDiagonals();
    ExecutorService threads = Executors.newCachedThreadPool();
    List<ScoredBoard> best;
    try (ProgressBar bar = new ProgressBar(console, limit, boards, Ticker.system())) {
      best = optimizer.search(threads, bar);
    } finally {
      threads.shutdownNow();
    }
    Notation notation = options.words.notation(console);
    for (ScoredBoard found : best) {
      console.println(
          ScoreCommand.row(notation.format(found.board()), solver.solve(found.board())));
    }
    return 0;
  }

  private BoardOptimizer optimizer(Solver solver) throws IOException {
    int[] sides = Arguments.pair("--size", size == null ? "4x4" : size, "[xX×]", "4x4");
    Notation notation = options.words.notation(console);
    if (dice != null) {
      DiceSet set = Arguments.dice(dice, notation);
      if (size != null && (set.rows() != sides[0] || set.columns() != sides[1])) {
        throw new IllegalArgumentException(
            "these dice make a " + set.rows() + "x" + set.columns() + " board, not " + size);
      }
      return BoardOptimizer.of(solver, set);
    }
    if (notation.hasPlainQ()) {
      List<Tile> tiles =
          options.words.dictionary(console).toWordList().letters().stream().map(Tile::of).toList();
      return BoardOptimizer.of(solver, sides[0], sides[1], tiles);
    }
    return BoardOptimizer.of(solver, sides[0], sides[1]);
  }
}
