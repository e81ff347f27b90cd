package io.github.boggle4j.internal.scoring;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.Folding;
import java.util.HashMap;
import java.util.Map;

/**
 * Scores a word as the sum of its letters' values. Its {@code toString} is a stored format.
 *
 * @param values the points of each letter, in any case
 */
public record LetterValues(Map<String, Integer> values) implements Scorer {
  public static final LetterValues ENGLISH =
      ofGroups(Map.of("aeilnorstu", 1, "dg", 2, "bcmp", 3, "fhvwy", 4, "k", 5, "jx", 8, "qz", 10));

  /** Folds the letters, and checks them. */
  public LetterValues {
    Map<String, Integer> folded = new HashMap<>();
    for (Map.Entry<String, Integer> entry : values.entrySet()) {
      String letter = Folding.standard().fold(entry.getKey());
      if (!Letters.isWord(letter) || Letters.count(letter) != 1) {
        throw new IllegalArgumentException(
            "a value belongs to one letter, not to " + Letters.quote(entry.getKey()));
      }
      if (folded.put(letter, requireNonNull(entry.getValue(), letter)) != null) {
        throw new IllegalArgumentException(
            "the letter " + Letters.quote(letter) + " has two values");
      }
    }
    values = folded;
  }

  private static LetterValues ofGroups(Map<String, Integer> valueByLetters) {
    Map<String, Integer> values = new HashMap<>();
    valueByLetters.forEach(
        (letters, value) ->
            letters.chars().forEach(letter -> values.put(String.valueOf((char) letter), value)));
    return new LetterValues(values);
  }

  @Override
  public int points(String word) {
    return Math.toIntExact(sum(word));
  }

  /** Returns what a tile is worth when it is read as some folded letters. */
  public long worth(Tile tile, String reading) {
    return tile.value().isPresent()
        ? tile.value().getAsInt()
        : tile.kind() == Tile.Kind.BLANK ? 0 : sum(reading);
  }

  /** Returns the sum of the values of some folded letters. */
  public long sum(String letters) {
    long sum = 0;
    for (int start = 0, end; start < letters.length(); start = end) {
      end = Letters.end(letters, start);
      Integer own = values.get(letters.substring(start, end));
      sum +=
          own != null
              ? own
              : values.getOrDefault(
                  letters.substring(start, letters.offsetByCodePoints(start, 1)), 0);
    }
    return sum;
  }

  @Override
  public String toString() {
    return values.keySet().stream()
        .sorted(Letters::compareCodePoints)
        .map(letter -> letter + "=" + values.get(letter))
        .collect(joining(",", "letters:", ""));
  }
}
