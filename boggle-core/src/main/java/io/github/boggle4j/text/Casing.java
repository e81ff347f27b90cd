package io.github.boggle4j.text;

import java.text.Normalizer;

/** Normalises the case and form of a letter; the part that all foldings share. */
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

  /**
   * Does {@code toLowerCase().toUpperCase().toLowerCase()}, which unites ß with ss and splits
   * ligatures. Under WasmGC, TeaVM's versions of those calls split nothing, skip the letters beyond
   * U+FFFF, and turn unassigned code points into letters.
   */
  private static String lowerCase(String text) {
    StringBuilder lower = new StringBuilder();
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int letter = text.codePointAt(at);
      boolean isAssigned = Character.getType(letter) != Character.UNASSIGNED;
      for (int part : parts(letter)) {
        lower.appendCodePoint(
            isAssigned ? Character.toLowerCase(Character.toUpperCase(part)) : part);
      }
    }
    return lower.toString();
  }

  /** Splits a letter whose capital is several: ß, a ligature, or a vowel with an iota below. */
  private static int[] parts(int letter) {
    boolean isLigature = "ŉևẚ".indexOf(letter) >= 0 || (letter >= 'ﬀ' && letter <= 'ﬗ');
    if (isLigature || (letter >= 'ᾀ' && letter <= 'ῼ' && Character.isLetter(letter))) {
      return Normalizer.normalize(String.valueOf((char) letter), Normalizer.Form.NFKD)
          .chars()
          .toArray();
    }
    return letter == 'ß' || letter == 'ẞ' ? new int[] {'s', 's'} : new int[] {letter};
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
