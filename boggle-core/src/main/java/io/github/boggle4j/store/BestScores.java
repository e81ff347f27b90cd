package io.github.boggle4j.store;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.StoreFile.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Keeps the best score of each mode and language, in a file or in memory.
 *
 * <pre>{@code
 * BestScores scores = BestScores.inFile(Path.of("best-scores.txt"), System.err::println);
 * boolean isRecord = scores.submit(GameMode.CLASSIC, language, round.score());
 * OptionalInt best = scores.best(GameMode.CLASSIC, language);
 * }</pre>
 *
 * <p>Scores are kept by the mode's {@linkplain GameMode#id id}, so a custom mode never overwrites a
 * standard one's. A score from a file of version 1, which has no languages, counts for each
 * language until that has a better one.
 *
 * <p>Safe to share between threads, and a file is safe to share between processes.
 */
public final class BestScores {
  private static final RowText.Format FORMAT = new RowText.Format("best-scores", 2);

  /** What a score of version 1 has in place of a language's id. */
  private static final String ANY_LANGUAGE = "*";

  private record Key(String modeId, String languageId) {}

  private final Store<Map<Key, Integer>> store;

  private BestScores(Store<Map<Key, Integer>> store) {
    this.store = store;
  }

  /** Returns scores that last as long as this object. They never throw {@link IOException}. */
  public static BestScores inMemory() {
    return new BestScores(Store.inMemory());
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
    return new BestScores(
        new StoreFile<>(file, FORMAT, BestScores::read, BestScores::write, notices));
  }

  /**
   * Looks up a best score.
   *
   * @param mode the mode
   * @param language the language
   * @return the score, or nothing if none has been submitted
   * @throws IOException if the file cannot be read, or is from a newer release
   */
  public OptionalInt best(GameMode mode, Language language) throws IOException {
    Integer best = all(language).get(mode.id());
    return best == null ? OptionalInt.empty() : OptionalInt.of(best);
  }

  /**
   * Returns a language's best scores, sorted by the {@linkplain GameMode#id id} of their modes.
   *
   * @throws IOException if the file cannot be read, or is from a newer release
   */
  public Map<String, Integer> all(Language language) throws IOException {
    return Collections.unmodifiableMap(ofLanguage(store.read().orElse(Map.of()), language.id()));
  }

  /**
   * Records a score if it is the first of its mode and language, or beats their best.
   *
   * @param mode the mode that was played
   * @param language the language that it was played in
   * @param score the points won
   * @return whether the score is the new best
   * @throws IOException if the file cannot be written, or is from a newer release
   */
  public boolean submit(GameMode mode, Language language, int score) throws IOException {
    Key key = new Key(mode.id(), language.id());
    Optional<Map<Key, Integer>> earlier =
        store.getAndUpdate(
            stored -> {
              Map<Key, Integer> scores = new HashMap<>(stored.orElse(Map.of()));
              if (beats(score, key, scores)) {
                scores.put(key, score);
              }
              return Optional.of(scores);
            });
    return beats(score, key, earlier.orElse(Map.of()));
  }

  private static boolean beats(int score, Key key, Map<Key, Integer> scores) {
    Integer best = ofLanguage(scores, key.languageId()).get(key.modeId());
    return best == null || score > best;
  }

  private static Map<String, Integer> ofLanguage(Map<Key, Integer> scores, String languageId) {
    Map<String, Integer> byMode = new TreeMap<>();
    scores.forEach(
        (key, score) -> {
          if (key.languageId().equals(languageId)) {
            byMode.put(key.modeId(), score);
          } else if (key.languageId().equals(ANY_LANGUAGE)) {
            byMode.putIfAbsent(key.modeId(), score);
          }
        });
    return byMode;
  }

  private static Reading<Map<Key, Integer>> read(RowText text) {
    Map<Key, Integer> scores = new HashMap<>();
    int last = text.version() == 1 ? 1 : 2;
    boolean intact = text.complete();
    for (List<String> row : text.rows()) {
      try {
        int score = Integer.parseInt(row.size() == last + 1 ? row.get(last).trim() : "");
        scores.merge(new Key(row.get(0), last == 1 ? ANY_LANGUAGE : row.get(1)), score, Math::max);
      } catch (NumberFormatException e) {
        intact = false;
      }
    }
    return new Reading<>(Optional.of(scores), intact);
  }

  private static String write(Map<Key, Integer> scores) {
    return RowText.write(
        FORMAT,
        scores.keySet().stream()
            .sorted(Comparator.comparing(Key::modeId).thenComparing(Key::languageId))
            .map(key -> List.of(key.modeId(), key.languageId(), String.valueOf(scores.get(key))))
            .collect(toList()));
  }
}
