package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to find a 4x4 with 100 to 150 words and no dead tile. */
@BenchmarkMode(Mode.SampleTime)
@SuppressWarnings("NullAway.Init")
public class GeneratorBenchmark extends Defaults {
  @Param(Inputs.ENGLISH)
  public String words;

  private BoardGenerator generator;
  private long seed;

  @Setup
  public void setUp() throws IOException {
    Solver solver = Solver.of(TrieDictionary.of(Inputs.words(words)));
    generator =
        BoardGenerator.of(DiceSet.ENGLISH_1987, solver).withWordCount(100, 150).withNoDeadTile();
    int count = solver.solve(generate()).wordCount();
    if (count < 100 || count > 150) {
      throw new IllegalStateException("a generated board has " + count + " words");
    }
  }

  @Benchmark
  public Board generate() {
    return generator.generate(seed++).orElseThrow();
  }
}
