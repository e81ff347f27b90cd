package io.github.boggle4j.internal.scoring;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.score.Scorer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stored form of the library's own scorers. A function of the user's has none. */
public final class ScorerText {
  /** What is stored in place of a function. */
  private static final String FUNCTION = "function";

  private ScorerText() {}

  /** Returns whether a scorer is, or wraps, a function of the user's. */
  public static boolean isFunction(Scorer scorer) {
    return scorer instanceof WithBonus sum
        ? isFunction(sum.base())
        : !(scorer instanceof LengthTable || scorer instanceof LetterValues);
  }

  public static boolean hasThemeWords(Scorer scorer) {
    return scorer instanceof WithBonus sum
        && (sum.bonus() instanceof ThemeWords || hasThemeWords(sum.base()));
  }

  /** Returns a scorer's stored form. */
  public static String of(Scorer scorer) {
    return isFunction(scorer) ? FUNCTION : scorer.toString();
  }

  /** Reads a stored form, or throws {@link IllegalArgumentException}. */
  public static Scorer parse(String text) {
    String[] parts = text.split("\\+", -1);
    Scorer scorer = parseBase(parts[0]);
    for (int i = 1; i < parts.length; i++) {
      scorer = addBonus(scorer, parts[i]);
    }
    return scorer;
  }

  private static Scorer addBonus(Scorer base, String text) {
    String entries = text.substring(text.indexOf(':') + 1);
    List<String> parts = List.of(entries.split(",", -1));
    return switch (text.split(":", 2)[0]) {
      case "length" -> base.plusByLength(numbers(entries));
      case "words" ->
          base.plusForWords(parts.subList(1, parts.size()), Integer.parseInt(parts.get(0)));
      default -> throw new IllegalArgumentException("unknown bonus " + Letters.quote(text));
    };
  }

  private static Scorer parseBase(String text) {
    String entries = text.substring(text.indexOf(':') + 1);
    return switch (text.split(":", 2)[0]) {
      case FUNCTION -> ScorerText::missingFunction;
      case "official" -> Scorer.official();
      case "super-big" -> Scorer.superBig();
      case "length" -> Scorer.byLength(numbers(entries));
      case "letters" -> Scorer.letterValues(letterValues(entries));
      default -> throw new IllegalArgumentException("unknown scorer " + Letters.quote(text));
    };
  }

  /** A placeholder for a user's function, which is not stored. The mode's id stays the same. */
  private static int missingFunction(String word) {
    throw new IllegalStateException(
        "text cannot hold the function that scores " + Letters.quote(word));
  }

  private static List<Integer> numbers(String entries) {
    return Arrays.stream(entries.split(",", -1)).map(Integer::valueOf).collect(toList());
  }

  private static Map<String, Integer> letterValues(String entries) {
    Map<String, Integer> values = new HashMap<>();
    for (String entry : entries.isEmpty() ? new String[0] : entries.split(",", -1)) {
      String[] sides = entry.split("=", 2);
      values.put(sides[0], Integer.valueOf(sides[sides.length - 1]));
    }
    return values;
  }
}
