package io.github.boggle4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordListReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** The time to build a trie from shuffled text. Divide by the copies to compare the time a word. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
// One long build fills a second, and the heap needs several to reach its size.
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 4, time = 3)
@SuppressWarnings("NullAway.Init")
public class BuildBenchmark extends Defaults {
  @Param(Inputs.ENGLISH)
  public String words;

  /** How many times as long the list is made, by putting another letter before each copy. */
  @Param({"1", "10"})
  public int copies;

  private byte[] text;

  @Setup
  public void setUp() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String word : Inputs.words(words).words()) {
      for (int copy = 0; copy < copies; copy++) {
        lines.add((char) ('a' + copy) + word);
      }
    }
    Collections.shuffle(lines, new Random(1));
    text = String.join("\n", lines).getBytes(UTF_8);
    if (build().size() != lines.size()) {
      throw new IllegalStateException("the trie lost words");
    }
  }

  @Benchmark
  public TrieDictionary build() throws IOException {
    return TrieDictionary.of(
        WordListReader.standard().read(new ByteArrayInputStream(text), "the list"));
  }
}
