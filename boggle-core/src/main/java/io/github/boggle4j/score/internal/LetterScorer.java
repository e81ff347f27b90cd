package io.github.boggle4j.score.internal;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Scores a word as the sum of its letters' values. Its {@code toString} is a stored format. */
public final class LetterScorer implements Scorer {
  private final SortedMap<Integer, Integer> values = new TreeMap<>();

  /** Takes values by letter, in any case. */
  public LetterScorer(Map<String, Integer> byLetter) {
    for (Map.Entry<String, Integer> entry : byLetter.entrySet()) {
      String letter = Folding.standard().fold(entry.getKey());
      if (!Letters.isWord(letter) || Letters.count(letter) != 1) {
        throw new IllegalArgumentException(
            "a value belongs to one letter, not to " + Letters.quote(entry.getKey()));
      }
      if (values.put(letter.codePointAt(0), requireNonNull(entry.getValue(), letter)) != null) {
        throw new IllegalArgumentException(
            "the letter " + Letters.quote(letter) + " has two values");
      }
    }
  }

  @Override
  public int points(String word) {
    return Points.toInt(
        word.codePoints().mapToLong(letter -> values.getOrDefault(letter, 0)).sum());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LetterScorer that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(entry -> Character.toString(entry.getKey()) + "=" + entry.getValue())
        .collect(Collectors.joining(",", "letters:", ""));
  }
}
