package io.github.boggle4j.internal.letters;

import java.util.Locale;

/** What counts as a letter, a space and a word. */
public final class Letters {
  /** The most letters that a word may have, each combining mark counted too. */
  public static final int MAX_WORD = 128;

  /** What to say of a text that {@link #needsTurkishI}. */
  public static final String TURKISH_WARNING =
      "has ı or İ, but I is read as i; Turkish needs its own rule (withTurkishI)";

  private static final int QUOTED_LENGTH = 30;

  private Letters() {}

  /** Returns whether a code point can begin a letter. */
  public static boolean isBase(int codePoint) {
    // Modifier apostrophes are letters to Unicode and apostrophes to everyone else.
    return Character.isLetter(codePoint)
        && !isMark(codePoint)
        && !isApostrophe(codePoint)
        && codePoint != 'ŉ'
        && codePoint != 'ẚ';
  }

  /** Returns whether a code point belongs to the letter before it. */
  public static boolean isMark(int codePoint) {
    if (codePoint < 0x300) {
      return false;
    }
    int type = Character.getType(codePoint);
    boolean joinsHangulSyllable = codePoint >= 0x1160 && codePoint <= 0x11FF;
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || joinsHangulSyllable;
  }

  /** Returns whether a code point is a straight, curly or modifier apostrophe. */
  public static boolean isApostrophe(int codePoint) {
    return codePoint == '\'' || codePoint == '’' || codePoint == 'ʼ' || codePoint == '`';
  }

  /** Returns whether a character is a space of any kind, including the invisible ones. */
  public static boolean isSpace(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1A;
    }
    return Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B' || c == '\u2060';
  }

  /** Returns whether a character is a joiner, a soft hyphen or the like, and no space. */
  public static boolean isInvisible(char c) {
    return c >= 0x80 && Character.getType(c) == Character.FORMAT && !isSpace(c);
  }

  /** Returns where the character at {@code start} ends, with its marks. */
  public static int end(String text, int start) {
    int end = start;
    do {
      end += Character.charCount(text.codePointAt(end));
    } while (end < text.length() && isMark(text.codePointAt(end)));
    return end;
  }

  /** Returns whether a text is one or more letters and nothing else. */
  public static boolean isWord(String text) {
    for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
      c = text.codePointAt(i);
      if ((c < 'a' || c > 'z') && !isBase(c) && (i == 0 || !isMark(c))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Refuses a folded text unless it is one word, and quotes it as it was written. */
  public static String checkWord(String folded, String written) {
    if (!isWord(folded) || size(folded) > MAX_WORD) {
      throw new IllegalArgumentException(
          "a word is 1 to " + MAX_WORD + " letters, not " + quote(written));
    }
    return folded;
  }

  /**
   * Returns whether a text has only the letters a to z, as most words do, and so needs no closer
   * look.
   */
  public static boolean isAToZ(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 'a' || c > 'z') {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a word begins in upper case and ends in lower case, as a name does. */
  public static boolean isCapitalised(String word) {
    return !word.isEmpty()
        && Character.isUpperCase(word.codePointAt(0))
        && Character.isLowerCase(word.codePointBefore(word.length()));
  }

  /** Returns whether a text has a dotless i or a dotted capital I. */
  public static boolean needsTurkishI(String text) {
    return text.indexOf('ı') >= 0 || text.indexOf('İ') >= 0;
  }

  /** Returns the length of a folded word. A letter with its combining marks is one letter. */
  public static int count(String word) {
    int letters = 0;
    for (int i = 0; i < word.length(); i = end(word, i)) {
      letters++;
    }
    return letters;
  }

  /**
   * Returns a text's code points. Limits such as {@link #MAX_WORD} hold for this and not for {@link
   * #count}, since a letter can carry any number of marks.
   */
  public static int size(String text) {
    return text.codePointCount(0, text.length());
  }

  /** Returns a text without the spaces around it. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Quotes input for a message: short, and with control characters escaped. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int codePoint : text.codePoints().limit(QUOTED_LENGTH).toArray()) {
      int type = Character.getType(codePoint);
      if (type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE) {
        quoted.append(String.format(Locale.ROOT, "\\u%04X", codePoint));
      } else {
        quoted.appendCodePoint(codePoint);
      }
    }
    return quoted.append(size(text) > QUOTED_LENGTH ? "...\"" : "\"").toString();
  }

  /** Writes a count with its noun, as in "1,045 words". */
  public static String plural(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Orders texts by code point, as UTF-8 does and {@link String#compareTo} does not. */
  public static int compareCodePoints(String one, String other) {
    for (int i = 0; i < Math.min(one.length(), other.length()); i++) {
      if (one.charAt(i) != other.charAt(i)) {
        return one.codePointAt(i) - other.codePointAt(i);
      }
    }
    return one.length() - other.length();
  }
}
