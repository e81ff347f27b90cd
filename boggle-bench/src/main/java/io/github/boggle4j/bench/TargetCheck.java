package io.github.boggle4j.bench;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.util.Statistics;

/** Runs the benchmarks that bear on the targets, and judges them. */
final class TargetCheck {
  /** By board size, at the 99th percentile. */
  static final Map<String, Double> TARGET_MILLIS = Map.of("4x4", 5.0, "5x5", 50.0);

  private TargetCheck() {}

  /**
   * Prints progress and the table, writes JMH's own output to a log, and returns the exit status.
   */
  static int run(Options base, Map<String, Double> targetMillis, PrintStream out, PrintStream log)
      throws RunnerException {
    Options options =
        new OptionsBuilder()
            .parent(base)
            .include(TargetBenchmark.class.getName())
            .include(BaselineBenchmark.class.getName())
            .timeUnit(TimeUnit.MILLISECONDS)
            .shouldFailOnError(true)
            .build();
    TargetTable table = new TargetTable();
    Collection<RunResult> results =
        new Runner(options, new ProgressLine(out, log, TargetCheck::label)).run();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      Statistics times = result.getPrimaryResult().getStatistics();
      String size = params.getParam("boards");
      boolean judged = params.getBenchmark().startsWith(TargetBenchmark.class.getName());
      table.add(
          new TargetTable.Row(
              size,
              label(params),
              times.getN(),
              times.getPercentile(50),
              times.getPercentile(99),
              times.getMax(),
              requireNonNull(targetMillis.get(size)),
              judged));
    }
    out.print(table.render());
    return table.passes() ? 0 : 1;
  }

  private static String label(BenchmarkParams params) {
    String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
    return switch (method) {
      case "cappedAt8" -> "DfsSolver, cap 8, " + params.getParam("dictionary");
      case "everyWord" -> "Solver.of, " + params.getParam("dictionary");
      case "withPaths" -> "Solver.of with paths, " + params.getParam("dictionary");
      case "original" -> "original: plain set, cap 8";
      case "textbookTrie" -> "textbook pointer trie";
      default -> method;
    };
  }
}
