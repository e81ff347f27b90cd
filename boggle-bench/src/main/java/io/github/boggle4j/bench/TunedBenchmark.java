package io.github.boggle4j.bench;

import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The mean time of the tuned search. Add {@code -prof gc} for its allocation, or {@code -t 2} to
 * share one solver between threads.
 */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class TunedBenchmark extends Defaults {
  private Solver solver;

  @Setup
  public void setUp(Workload workload) throws IOException {
    WordList list = Inputs.words(workload.words);
    solver = Solver.of(TrieDictionary.of(list));
    workload.check(solver, list, Integer.MAX_VALUE, 500);
  }

  @Benchmark
  public int points(Workload workload) {
    return solver.score(workload.next());
  }

  @Benchmark
  public void words(Workload workload, Blackhole sink) {
    Workload.consume(solver.solve(workload.next()), sink);
  }
}
