package io.github.boggle4j.text;

import io.github.boggle4j.text.internal.Letters;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into the one form in which words, tiles and guesses are compared: Unicode NFC, lower
 * case, and optionally without accents.
 *
 * <p>Folding ignores the default locale, and folding tiles one by one equals folding the word they
 * spell. To that end ß becomes ss and the Greek final sigma becomes σ.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Folding {
  private static final Folding STANDARD = new Folding(false, null);
  private static final char DOTLESS_I = 'ı';
  private static final char DOTTED_CAPITAL_I = 'İ';
  private static final char COMBINING_DOT = '\u0307';

  /** Latin, Greek and Cyrillic end here; their folds are worth remembering. */
  private static final int REMEMBERED = 0x530;

  private final boolean turkish;

  /** The accented letters that survive, or null if all of them do. */
  private final @Nullable String keptLetters;

  // Filled without a lock: threads can only race to store equal strings.
  private final @Nullable String[] remembered = new String[REMEMBERED];

  private Folding(boolean turkish, @Nullable String keptLetters) {
    this.turkish = turkish;
    this.keptLetters = keptLetters;
  }

  /** Returns the folding that ignores case and keeps accents. */
  public static Folding standard() {
    return STANDARD;
  }

  /**
   * Returns a folding that also reads É as E and Œ as OE, as French dice need. Ñ stays a letter.
   */
  public Folding withoutAccents() {
    return withoutAccentsExcept("ñ");
  }

  /**
   * Returns a folding that drops the accents of all Latin and Greek letters but these, as in {@code
   * "åäö"}.
   */
  public Folding withoutAccentsExcept(String letters) {
    return new Folding(turkish, new Folding(turkish, null).fold(letters));
  }

  /** Returns a folding in which I is the capital of ı, and İ the capital of i. */
  public Folding withTurkishI() {
    return new Folding(true, keptLetters);
  }

  /** Returns the folded form of a text. Characters that are not letters stay as they are. */
  public String fold(String text) {
    if (Letters.isAToZ(text)) {
      return text;
    }
    if (text.length() == 1 && text.charAt(0) < REMEMBERED) {
      return foldRemembered(text.charAt(0));
    }
    StringBuilder folded = new StringBuilder(text.length());
    for (int start = 0, end; start < text.length(); start = end) {
      end = Letters.end(text, start);
      char first = text.charAt(start);
      folded.append(
          end - start == 1 && first < REMEMBERED
              ? foldRemembered(first)
              : foldLetter(text.substring(start, end)));
    }
    return folded.toString();
  }

  private String foldRemembered(char letter) {
    String folded = remembered[letter];
    if (folded == null) {
      folded = foldLetter(String.valueOf(letter));
      remembered[letter] = folded;
    }
    return folded;
  }

  private String foldLetter(String letter) {
    String lower = compose(foldCase(compose(letter)));
    if (keptLetters == null || keptLetters.contains(lower)) {
      return lower;
    }
    return compose(Accents.strip(lower));
  }

  private String foldCase(String letter) {
    char first = letter.charAt(0);
    if (first == DOTLESS_I || (turkish && first == 'I')) {
      return DOTLESS_I + lowerCase(letter.substring(1));
    }
    String lower = lowerCase(letter.replace(DOTTED_CAPITAL_I, 'i'));
    // Other programs lower İ to an i with a second dot.
    int rest = 1;
    while (lower.charAt(0) == 'i' && rest < lower.length() && lower.charAt(rest) == COMBINING_DOT) {
      rest++;
    }
    return lower.charAt(0) + lower.substring(rest);
  }

  /** The trip through upper case unites ß with ss, and splits ligatures. */
  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT)
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT)
        .replace('ς', 'σ');
  }

  private static String compose(String text) {
    // The normalizer's tables take milliseconds to load, and ASCII does not need them.
    return text.length() == 1 && text.charAt(0) < 0x80
        ? text
        : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Folding that
        && turkish == that.turkish
        && Objects.equals(keptLetters, that.keptLetters);
  }

  @Override
  public int hashCode() {
    return Objects.hash(turkish, keptLetters);
  }

  @Override
  public String toString() {
    String accents =
        keptLetters == null
            ? ""
            : keptLetters.isEmpty() ? ", accents" : ", accents except " + keptLetters;
    return "Folding[" + (turkish ? "Turkish case" : "case") + accents + "]";
  }
}
