package io.github.boggle4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Measures what happens once in a new JVM, which JMH cannot, since its own start-up warms the JVM.
 *
 * <p>{@code java -cp benchmarks.jar io.github.boggle4j.bench.ColdStarts [RUNS [WORD_LIST]]}
 */
public final class ColdStarts {
  private final int runs;

  private ColdStarts(int runs) {
    this.runs = runs;
  }

  /** Prints the median and the worst of each figure. */
  public static void main(String[] args) throws IOException, InterruptedException {
    ColdStarts starts = new ColdStarts(args.length > 0 ? Integer.parseInt(args[0]) : 15);
    System.out.printf(Locale.ROOT, "%-52s%10s%10s%n", "In a new JVM", "Median", "Worst");
    starts.report(
        "start to first solve, beyond an empty main, ms",
        run -> wallMillis("english", run) - wallMillis("empty", run));
    for (String solver : List.of("tuned", "dfs-trie", "dfs-hashset")) {
      for (String size : List.of("4x4", "5x5")) {
        starts.report(
            "first solve, " + solver + ", " + size + ", ms",
            run -> launch(List.of(), solver, Integer.toString(run), size));
      }
    }
    starts.report(
        "bundled English on the heap, MB",
        run ->
            launch(
                List.of("-XX:+UseSerialGC", "-XX:-UseTLAB", "-XX:MarkSweepDeadRatio=0"), "heap"));
    List<String> lines =
        new ArrayList<>(Inputs.words(args.length > 1 ? args[1] : Inputs.ENGLISH).words());
    starts.reportBuild("sorted", lines);
    Collections.shuffle(lines, new Random(1));
    starts.reportBuild("shuffled", lines);
  }

  @FunctionalInterface
  private interface Figure {
    double measure(int run) throws IOException, InterruptedException;
  }

  private void reportBuild(String order, List<String> lines)
      throws IOException, InterruptedException {
    Path file = Files.createTempFile("words", ".txt");
    try {
      Files.write(file, lines);
      report(
          "trie from " + order + " text in -Xmx64m, ms",
          run -> launch(List.of("-Xmx64m"), "build", file.toString()));
    } finally {
      Files.delete(file);
    }
  }

  private void report(String name, Figure figure) throws IOException, InterruptedException {
    double[] values = new double[runs];
    for (int run = 0; run < runs; run++) {
      values[run] = figure.measure(run);
    }
    Arrays.sort(values);
    System.out.printf(Locale.ROOT, "%-52s%10.1f%10.1f%n", name, values[runs / 2], values[runs - 1]);
  }

  private static double wallMillis(String task, int run) throws IOException, InterruptedException {
    long start = System.nanoTime();
    launch(List.of(), task, Integer.toString(run));
    return (System.nanoTime() - start) / 1e6;
  }

  /** Returns the task's figure in millions: milliseconds or megabytes. */
  private static double launch(List<String> flags, String... task)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), ColdTask.class.getName()));
    command.addAll(List.of(task));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("failed: " + command);
    }
    return Long.parseLong(output.strip()) / 1e6;
  }
}
