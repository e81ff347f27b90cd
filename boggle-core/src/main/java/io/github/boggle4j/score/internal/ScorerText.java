package io.github.boggle4j.score.internal;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.score.table.LengthTable;
import io.github.boggle4j.score.table.LetterValues;
import io.github.boggle4j.text.internal.Letters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored form of the library's own scorers. A function of the user's has none. */
public final class ScorerText {
  private ScorerText() {}

  /** Returns a scorer's stored form, if it has one. */
  public static Optional<String> of(Scorer scorer) {
    return scorer instanceof LengthTable || scorer instanceof LetterValues
        ? Optional.of(scorer.toString())
        : Optional.empty();
  }

  /** Reads a stored form, or throws {@link IllegalArgumentException}. */
  public static Scorer parse(String text) {
    String[] kindAndEntries = text.split(":", 2);
    List<String> entries =
        kindAndEntries.length < 2 || kindAndEntries[1].isEmpty()
            ? List.of()
            : List.of(kindAndEntries[1].split(",", -1));
    return switch (kindAndEntries[0]) {
      case "official" -> Scorer.official();
      case "super-big" -> Scorer.superBig();
      case "length" -> Scorer.byLength(entries.stream().map(Integer::valueOf).collect(toList()));
      case "letters" -> Scorer.letterValues(letterValues(entries));
      default -> throw new IllegalArgumentException("unknown scorer " + Letters.quote(text));
    };
  }

  private static Map<String, Integer> letterValues(List<String> entries) {
    Map<String, Integer> values = new HashMap<>();
    for (String entry : entries) {
      int equals = entry.indexOf('=');
      values.put(
          entry.substring(0, Math.max(equals, 0)), Integer.valueOf(entry.substring(equals + 1)));
    }
    return values;
  }
}
