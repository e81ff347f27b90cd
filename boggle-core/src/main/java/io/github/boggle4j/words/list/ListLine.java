package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;

/**
 * A line of a word list, cut into the entry and what follows it.
 *
 * @param text the whole line, without the spaces around it
 * @param head the entry, without quotes; several words if only spaces part them
 * @param rest what follows the entry
 */
record ListLine(String text, String head, Tail tail, String rest) {
  /** What follows the first word. */
  enum Tail {
    NOTHING,
    /** A count or a frequency. */
    NUMBER,
    /** Text after a tab, a colon, a dash or a bracket. */
    GLOSS,
    /** Text after a comma or a semicolon. */
    COLUMNS,
    /** More words after a space: a definition, or a phrase. */
    WORDS
  }

  /** Returns whether a line is blank, a spreadsheet's empty row, or a comment. */
  static boolean isFiller(String line) {
    int first = skipPadding(line, 0, true);
    return first == line.length() || line.charAt(first) == '#';
  }

  /** Takes a line that is not {@linkplain #isFiller filler}. */
  static ListLine of(String line) {
    String text = Letters.strip(line);
    int start = skipPadding(text, 0, false);
    while (text.startsWith("\"\"", start) && skipPadding(text, start + 2, false) > start + 2) {
      start = skipPadding(text, start + 2, false);
    }
    int close = text.startsWith("\"", start) ? text.indexOf('"', start + 1) : -1;
    if (close > 0) {
      return of(text, text.substring(start + 1, close), text.substring(close + 1), false);
    }
    int end = start;
    while (end < text.length() && !beginsTail(text, end)) {
      end++;
    }
    return of(text, text.substring(start, end), text.substring(end), true);
  }

  private static ListLine of(String text, String entry, String after, boolean bare) {
    String head = Letters.strip(entry);
    String rest = after.substring(skipPadding(after, 0, true));
    Tail tail;
    if (bare && firstSpace(head) < head.length()) {
      tail = Tail.WORDS;
    } else if (rest.isEmpty() || rest.charAt(0) == '#') {
      tail = Tail.NOTHING;
    } else if (Character.isDigit(rest.charAt(0))) {
      tail = Tail.NUMBER;
    } else {
      char delimiter = Letters.strip(after).charAt(0);
      tail = delimiter == ',' || delimiter == ';' ? Tail.COLUMNS : Tail.GLOSS;
    }
    return new ListLine(text, head, tail, rest);
  }

  private static boolean beginsTail(String text, int at) {
    char c = text.charAt(at);
    if (Letters.isSpace(c) && c != '\t' && at + 1 < text.length()) {
      char next = text.charAt(at + 1);
      return Character.isDigit(next) || "#([{<-–—\"".indexOf(next) >= 0;
    }
    return "\t,;:=|".indexOf(c) >= 0 && !text.startsWith("://", at);
  }

  private static int skipPadding(String text, int from, boolean quotesToo) {
    int at = from;
    while (at < text.length()
        && (Letters.isSpace(text.charAt(at))
            || text.charAt(at) == ','
            || text.charAt(at) == ';'
            || (quotesToo && text.charAt(at) == '"'))) {
      at++;
    }
    return at;
  }

  private static int firstSpace(String text) {
    int at = 0;
    while (at < text.length() && !Letters.isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  String firstWord() {
    return head.substring(0, firstSpace(head));
  }

  /** Returns whether the line begins with a rank or a count, and goes on. */
  boolean isNumbered() {
    String first = firstWord();
    return !first.isEmpty()
        && Character.isDigit(first.charAt(0))
        && first.matches("[0-9]+[.)]?")
        && !isFiller(afterFirstWord());
  }

  ListLine withoutNumber() {
    return isNumbered() ? of(afterFirstWord()) : this;
  }

  private String afterFirstWord() {
    int end = text.indexOf(firstWord()) + firstWord().length();
    return text.substring(text.startsWith("\"", end) ? end + 1 : end);
  }

  boolean isCapitalised() {
    String word = firstWord();
    return !word.isEmpty()
        && Character.isUpperCase(word.codePointAt(0))
        && Character.isLowerCase(word.codePointBefore(word.length()));
  }
}
