package io.github.boggle4j.language.internal;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.pack.Pack;
import io.github.boggle4j.internal.scoring.LetterValues;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.score.Scorer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * What a language's letters are worth. Modes' ids depend on the result, so the rules never change.
 */
final class LetterPoints {
  private static final int HIGHEST = 10;

  private LetterPoints() {}

  static Scorer of(Pack pack) {
    Map<String, Integer> values = new HashMap<>(given(pack));
    int highest = Collections.max(values.values());
    pack.trie()
        .alphabet
        .letters()
        .filter(Letters::isBase)
        .forEach(letter -> values.putIfAbsent(new String(Character.toChars(letter)), highest));
    return new LetterValues(values);
  }

  private static Map<String, Integer> given(Pack pack) {
    if (!pack.values().isEmpty()) {
      if (ScorerText.parse(pack.values()) instanceof LetterValues own) {
        return own.values();
      }
      throw new IllegalArgumentException("its letters have no values");
    }
    Map<String, Long> weights = LetterWeights.parse(pack.letters());
    if (weights.keySet().stream().allMatch(Letters::isAToZ)) {
      return LetterValues.ENGLISH.values();
    }
    // The square root gives English letters about the values that tile games give them.
    double heaviest = Collections.max(weights.values());
    Map<String, Integer> values = new HashMap<>();
    weights.forEach(
        (letter, weight) ->
            values.put(letter, (int) Math.min(HIGHEST, Math.round(Math.sqrt(heaviest / weight)))));
    return values;
  }
}
