package io.github.boggle4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.statistics.Statistics;

/** What the tests of several packages share. */
public final class Fixtures {
  private Fixtures() {}

  /** Takes rows and columns in turn. */
  public static List<Cell> cells(int... coordinates) {
    return IntStream.range(0, coordinates.length / 2)
        .mapToObj(i -> new Cell(coordinates[2 * i], coordinates[2 * i + 1]))
        .toList();
  }

  public static Board filled(int side, String letters) {
    return Board.of(side, side, Collections.nCopies(side * side, Tile.of(letters)));
  }

  public static TrieDictionary dictionary(String spacedWords) {
    return TrieDictionary.of(List.of(spacedWords.split(" ", -1)));
  }

  public static Language language(String id, String spacedWords) {
    return Language.of(id, WordList.of(List.of(spacedWords.split(" ", -1))));
  }

  /**
   * Returns the path of a stored sample, and notes for StoredSamplesTest that a test has read it.
   */
  public static Path sample(String name) throws IOException {
    Path file = Path.of("src/test/resources/stored", name);
    Files.write(
        Files.createDirectories(Path.of("target/samples-read")).resolve(name),
        Files.readAllBytes(file));
    return file;
  }

  public static String resource(String name) {
    try (InputStream in = Fixtures.class.getResourceAsStream("/" + name)) {
      return name.startsWith("stored/")
          ? Files.readString(sample(name.substring("stored/".length())))
          : new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a resource's lines, split at tabs. */
  public static List<List<String>> table(String name) {
    return resource(name).lines().map(line -> List.of(line.split("\t", -1))).toList();
  }

  /** Runs tasks at the same time, and returns their results. */
  public static <T> List<T> inParallel(int threads, IntFunction<T> task) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<T> results = new ArrayList<>();
      for (Future<T> result :
          pool.invokeAll(
              IntStream.range(0, threads)
                  .<Callable<T>>mapToObj(i -> () -> task.apply(i))
                  .toList())) {
        results.add(result.get());
      }
      return results;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Prepares a new JVM on the tests' class path. */
  public static ProcessBuilder jvm(String heap, Class<?> main, String... args) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectErrorStream(true);
  }

  /** Fails the running property unless a case holds in a share of the times that it is asked. */
  public static void cover(String name, boolean holds, double leastPercent) {
    Statistics.label(name)
        .collect(holds)
        .coverage(coverage -> coverage.check(true).percentage(share -> share >= leastPercent));
  }

  /** Returns the same words as a user's own dictionary, about which a solver knows nothing more. */
  public static PrefixDictionary ownCopyOf(PrefixDictionary words) {
    return new PrefixDictionary() {
      @Override
      public boolean contains(String word) {
        return words.contains(word);
      }

      @Override
      public boolean hasPrefix(String prefix) {
        return words.hasPrefix(prefix);
      }
    };
  }
}
