package io.github.boggle4j.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Sends JMH's output to a log, and shows on one line which benchmark is running. */
final class ProgressLine implements OutputFormat {
  private static final String LINE = "\r%-72s";

  private final PrintStream screen;
  private final OutputFormat log;
  private final Function<BenchmarkParams, String> label;
  private int started;

  ProgressLine(PrintStream screen, PrintStream log, Function<BenchmarkParams, String> label) {
    this.screen = screen;
    this.log = OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL);
    this.label = label;
  }

  @Override
  public void startBenchmark(BenchmarkParams params) {
    screen.printf(
        Locale.ROOT,
        LINE,
        "Measuring row "
            + ++started
            + ": "
            + params.getParam("boards")
            + ", "
            + label.apply(params));
    screen.flush();
    log.startBenchmark(params);
  }

  @Override
  public void endRun(Collection<RunResult> results) {
    screen.printf(Locale.ROOT, LINE + "\r", "");
    log.endRun(results);
  }

  @Override
  public void iteration(BenchmarkParams params, IterationParams iteration, int number) {
    log.iteration(params, iteration, number);
  }

  @Override
  public void iterationResult(
      BenchmarkParams params, IterationParams iteration, int number, IterationResult result) {
    log.iterationResult(params, iteration, number, result);
  }

  @Override
  public void endBenchmark(BenchmarkResult result) {
    log.endBenchmark(result);
  }

  @Override
  public void startRun() {
    log.startRun();
  }

  @Override
  public void print(String text) {
    log.print(text);
  }

  @Override
  public void println(String text) {
    log.println(text);
  }

  @Override
  public void verbosePrintln(String text) {
    log.verbosePrintln(text);
  }

  @Override
  public void write(int oneByte) {
    log.write(oneByte);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    log.write(bytes);
  }

  @Override
  public void flush() {
    log.flush();
  }

  @Override
  public void close() {
    log.close();
  }
}
