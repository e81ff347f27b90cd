package io.github.boggle4j.store;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.game.GameMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the best score of each mode, in a file or in memory.
 *
 * <pre>{@code
 * BestScores scores = BestScores.inFile(Path.of("best-scores.txt"), System.err::println);
 * boolean isRecord = scores.submit(GameMode.CLASSIC, round.score());
 * OptionalInt best = scores.best(GameMode.CLASSIC);
 * }</pre>
 *
 * <p>Scores are kept by the mode's {@linkplain GameMode#id id}, so a custom mode never overwrites a
 * standard one's.
 *
 * <p>Safe to share between threads, and a file is safe to share between processes.
 */
public final class BestScores {
  private static final RowText.Format FORMAT = new RowText.Format("best-scores", 1);

  private final @Nullable StoreFile file;
  private final Map<String, Integer> inMemory = new HashMap<>();

  private BestScores(@Nullable StoreFile file) {
    this.file = file;
  }

  /** Returns scores that last as long as this object. They never throw {@link IOException}. */
  public static BestScores inMemory() {
    return new BestScores(null);
  }

  /**
   * Keeps the scores in a file. A damaged file is set aside as {@code FILE.damaged}, and the scores
   * that can still be read are kept.
   *
   * @param file the file, which is created with the first score
   * @param notices receives a sentence for the user if the file is damaged
   * @return the scores
   */
  public static BestScores inFile(Path file, Consumer<String> notices) {
    return new BestScores(new StoreFile(file, FORMAT, notices));
  }

  /**
   * Looks up a mode's best score.
   *
   * @param mode the mode
   * @return the score, or nothing if none has been submitted
   * @throws IOException if the file cannot be read, or is from a newer release
   */
  public synchronized OptionalInt best(GameMode mode) throws IOException {
    Integer best = all().get(mode.id());
    return best == null ? OptionalInt.empty() : OptionalInt.of(best);
  }

  /**
   * Returns all best scores, sorted by the {@linkplain GameMode#id id} of their modes.
   *
   * @throws IOException if the file cannot be read, or is from a newer release
   */
  public synchronized Map<String, Integer> all() throws IOException {
    Map<String, Integer> scores = new TreeMap<>(inMemory);
    StoreFile stored = file;
    if (stored != null && !read(stored.readInTurn(), scores)) {
      scores = stored.locked(() -> readAndRepair(stored));
    }
    return Collections.unmodifiableMap(scores);
  }

  /**
   * Records a score if it is the mode's first, or beats its best.
   *
   * @param mode the mode that was played
   * @param score the points won
   * @return whether the score is the new best
   * @throws IOException if the file cannot be written, or is from a newer release
   */
  public synchronized boolean submit(GameMode mode, int score) throws IOException {
    StoreFile stored = file;
    if (stored == null) {
      return improve(inMemory, mode.id(), score);
    }
    return stored.locked(
        () -> {
          Map<String, Integer> scores = readAndRepair(stored);
          boolean improved = improve(scores, mode.id(), score);
          if (improved) {
            write(stored, scores);
          }
          return improved;
        });
  }

  private static boolean improve(Map<String, Integer> scores, String id, int score) {
    Integer best = scores.get(id);
    if (best != null && best >= score) {
      return false;
    }
    scores.put(id, score);
    return true;
  }

  private static Map<String, Integer> readAndRepair(StoreFile file) throws IOException {
    Map<String, Integer> scores = new TreeMap<>();
    if (!read(file.read(), scores)) {
      file.keepAside();
      write(file, scores);
    }
    return scores;
  }

  /** Adds the scores that can be read, and returns whether that is all of the file. */
  private static boolean read(Optional<RowText> file, Map<String, Integer> scores) {
    RowText content = file.orElse(new RowText(1, List.of(), true));
    boolean intact = content.complete();
    for (List<String> row : content.rows()) {
      try {
        improve(scores, row.get(0), Integer.parseInt(row.size() == 2 ? row.get(1).trim() : ""));
      } catch (NumberFormatException e) {
        intact = false;
      }
    }
    return intact;
  }

  private static void write(StoreFile file, Map<String, Integer> scores) throws IOException {
    file.write(
        RowText.write(
            FORMAT,
            1,
            scores.entrySet().stream()
                .map(entry -> List.of(entry.getKey(), entry.getValue().toString()))
                .collect(toList())));
  }
}
