package io.github.boggle4j.text;

import java.text.Normalizer;
import java.util.Locale;

/** Unites the forms of a letter that every folding takes for the same. */
final class Casing {
  private static final char DOTLESS_I = 'ı';
  private static final char DOTTED_CAPITAL_I = 'İ';
  private static final char COMBINING_DOT = '\u0307';

  /**
   * Greek sigma, then Hebrew kaf, mem, nun, pe and tsadi. Each stands just before its usual form.
   */
  private static final String FINAL_FORMS = "ς\u05DA\u05DD\u05DF\u05E3\u05E5";

  private Casing() {}

  /** Takes one letter with its marks, and returns it composed and in lower case. */
  static String fold(String letter, boolean turkish) {
    String composed = compose(letter);
    char first = composed.charAt(0);
    if (first == DOTLESS_I || (turkish && first == 'I')) {
      return compose(DOTLESS_I + lowerCase(composed.substring(1)));
    }
    String lower = lowerCase(composed.replace(DOTTED_CAPITAL_I, 'i'));
    char base = lower.charAt(0);
    // Other programs lower İ to an i with a second dot.
    int rest = 1;
    while (base == 'i' && rest < lower.length() && lower.charAt(rest) == COMBINING_DOT) {
      rest++;
    }
    return compose(
        (char) (FINAL_FORMS.indexOf(base) < 0 ? base : base + 1) + lower.substring(rest));
  }

  /** The trip through upper case unites ß with ss, and splits ligatures. */
  private static String lowerCase(String text) {
    // Under WebAssembly, TeaVM does not make SS of ß.
    return text.toLowerCase(Locale.ROOT)
        .replace("ß", "ss")
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT);
  }

  static String compose(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Returns a text without joiners, soft hyphens, direction marks and the like. */
  static String visible(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.getType(text.charAt(i)) == Character.FORMAT) {
        return text.replaceAll("\\p{Cf}", "");
      }
    }
    return text;
  }
}
