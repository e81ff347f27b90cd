package io.github.boggle4j.bench;

import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The steps that come before the library's own, to show what each buys. */
@BenchmarkMode(Mode.SampleTime)
@SuppressWarnings("NullAway.Init")
public class BaselineBenchmark extends Defaults {
  private Solver plainSet;
  private TextbookTrie pointers;

  @Setup
  public void setUp(Workload workload) throws IOException {
    WordList list = Inputs.words(workload.words);
    Set<String> set = new HashSet<>(list.words());
    plainSet = DfsSolver.of(set::contains, 8);
    pointers = new TextbookTrie(list.words());
    workload.check(plainSet, list, 8, 2);
  }

  /** The original game's algorithm: a plain set, a cap of 8, and no pruning. */
  @Benchmark
  public void original(Workload workload, Blackhole sink) {
    Workload.consume(plainSet.solve(workload.next()), sink);
  }

  @Benchmark
  public Set<String> textbookTrie(Workload workload) {
    return pointers.solve(workload.next());
  }
}
