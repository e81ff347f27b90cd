package io.github.boggle4j.score.table;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Scores a word as the sum of its letters' values. Its {@code toString} is a stored format. */
public abstract class LetterValues {
  private final SortedMap<String, Integer> values = new TreeMap<>(Letters::compareCodePoints);
  private final int[] ascii = new int[0x80];

  /** Takes values by letter, in any case. */
  protected LetterValues(Map<String, Integer> byLetter) {
    for (Map.Entry<String, Integer> entry : byLetter.entrySet()) {
      String letter = Folding.standard().fold(entry.getKey());
      if (!Letters.isWord(letter) || Letters.count(letter) != 1) {
        throw new IllegalArgumentException(
            "a value belongs to one letter, not to " + Letters.quote(entry.getKey()));
      }
      if (values.put(letter, requireNonNull(entry.getValue(), letter)) != null) {
        throw new IllegalArgumentException(
            "the letter " + Letters.quote(letter) + " has two values");
      }
      if (Letters.isAToZ(letter)) {
        ascii[letter.charAt(0)] = entry.getValue();
      }
    }
  }

  /** Returns the points of a folded word. */
  public int points(String word) {
    return Points.toInt(sum(word));
  }

  /** Returns the sum of the values of some folded letters. */
  public long sum(String letters) {
    long sum = 0;
    for (int i = 0; i < letters.length(); i++) {
      char letter = letters.charAt(i);
      if (letter >= ascii.length) {
        return sumInAnyAlphabet(letters);
      }
      sum += ascii[letter];
    }
    return sum;
  }

  private long sumInAnyAlphabet(String letters) {
    long sum = 0;
    for (int start = 0, end; start < letters.length(); start = end) {
      end = Letters.end(letters, start);
      Integer value = values.get(letters.substring(start, end));
      sum +=
          value != null
              ? value
              : values.getOrDefault(
                  letters.substring(start, letters.offsetByCodePoints(start, 1)), 0);
    }
    return sum;
  }

  /** Returns whether any letter with combining marks has a value of its own. */
  public boolean hasLettersWithMarks() {
    return values.keySet().stream().anyMatch(letter -> Letters.size(letter) > 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LetterValues that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + entry.getValue())
        .collect(Collectors.joining(",", "letters:", ""));
  }
}
