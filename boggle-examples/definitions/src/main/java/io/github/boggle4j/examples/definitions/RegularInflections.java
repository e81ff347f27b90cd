package io.github.boggle4j.examples.definitions;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.sf.extjwnl.data.POS;

/**
 * Undoes the regular endings of English. Stricter than extJWNL's rules, which take "hoped" back to
 * "hop" and "boss" to "bos".
 */
final class RegularInflections {
  private static final Pattern TAKES_ES = Pattern.compile(".+([sxzo]|[cs]h)");
  private static final Pattern DOUBLES_LAST_LETTER = Pattern.compile("[^aeiou]*[aeiou][^aeiouwxy]");
  private static final Pattern DOUBLED_LAST_LETTER = Pattern.compile(".+([^aeiou])\\1");

  private RegularInflections() {}

  /** Returns the spellings that the word's base could have, likeliest first. */
  static List<String> possibleBases(String word, POS partOfSpeech) {
    List<String> endings =
        switch (partOfSpeech) {
          case NOUN -> List.of("s", "es", "men");
          case VERB -> List.of("s", "es", "ed", "ing");
          case ADJECTIVE -> List.of("er", "est");
          case ADVERB -> List.of();
        };
    List<String> bases = new ArrayList<>();
    for (String ending : endings) {
      if (word.endsWith(ending) && word.length() >= ending.length() + 2) {
        bases.addAll(basesOf(word.substring(0, word.length() - ending.length()), ending));
      }
    }
    return bases;
  }

  private static List<String> basesOf(String stem, String ending) {
    return switch (ending) {
      case "s" -> stem.endsWith("s") ? List.of() : List.of(stem);
      case "men" -> List.of(stem + "man");
      case "es" ->
          stem.endsWith("i") || TAKES_ES.matcher(stem).matches() ? respellings(stem) : List.of();
      default -> basesBeforeVowel(stem);
    };
  }

  private static List<String> basesBeforeVowel(String stem) {
    List<String> bases = new ArrayList<>(List.of(stem + "e"));
    if (!DOUBLES_LAST_LETTER.matcher(stem).matches()) {
      bases.addAll(respellings(stem));
    }
    return bases;
  }

  /** The stem itself, and the stem with a changed y restored or a doubled letter made single. */
  private static List<String> respellings(String stem) {
    String shortened = stem.substring(0, stem.length() - 1);
    if (stem.endsWith("i")) {
      return List.of(shortened + "y", stem);
    }
    return DOUBLED_LAST_LETTER.matcher(stem).matches() ? List.of(stem, shortened) : List.of(stem);
  }
}
