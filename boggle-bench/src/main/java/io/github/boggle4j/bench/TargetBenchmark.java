package io.github.boggle4j.bench;

import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The time of single solves, whose 99th percentile must be within 5 ms on 4x4 and 50 ms on 5x5. */
@BenchmarkMode(Mode.SampleTime)
@SuppressWarnings("NullAway.Init")
public class TargetBenchmark extends Defaults {
  @Param({"hashset", "trie"})
  public String dictionary;

  private Solver capped;
  private Solver uncapped;

  @Setup
  public void setUp(Workload workload) throws IOException {
    WordList list = Inputs.words(workload.words);
    PrefixDictionary words = Inputs.dictionary(dictionary, list);
    capped = DfsSolver.of(words, 8);
    uncapped = Solver.of(words);
    workload.check(capped, list, 8, 100);
    workload.check(uncapped, list, Integer.MAX_VALUE, 100);
  }

  @Benchmark
  public void cappedAt8(Workload workload, Blackhole sink) {
    Workload.consume(capped.solve(workload.next()), sink);
  }

  @Benchmark
  public void everyWord(Workload workload, Blackhole sink) {
    Workload.consume(uncapped.solve(workload.next()), sink);
  }

  @Benchmark
  public void withPaths(Workload workload, Blackhole sink) {
    Workload.consumeWithPaths(uncapped.solve(workload.next()), sink);
  }
}
