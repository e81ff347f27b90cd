package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.list.Shape.Tail;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a word list, cut by the one grammar that all layouts share.
 *
 * <pre>
 * line = padding, {number}, (entry | quoted entry), [delimiter, rest]
 * </pre>
 *
 * @param rest what follows the entry and its delimiter
 */
record ListLine(String entry, String rest, Shape shape) {
  private static final int MAX_INDENT = 16;
  private static final String DELIMITERS = "\t,;:=|";
  private static final String BRACKETS = "([{<";
  private static final Pattern NUMBERS =
      Pattern.compile("(\"?[-+.]?\\d[\\d.']*+([eE][-+]?\\d+)?%?\"?[\\h,;:|)]++){1,8}");

  /** Returns whether a line is blank, a comment, a Markdown fence or a spreadsheet's own. */
  static boolean isFiller(String line) {
    int first = skip(line, 0, ",;\"");
    return first == line.length()
        || line.charAt(first) == '#'
        || Letters.isFence(line, first)
        || (line.startsWith("sep=", first) && line.length() == first + "sep=;".length());
  }

  /** Takes a line that is not {@linkplain #isFiller filler}. */
  static ListLine of(String line, boolean row, boolean quoted) {
    int start = skipEmptyCells(line, 0);
    Matcher numbers =
        Character.isLetter(line.charAt(start))
            ? null
            : NUMBERS.matcher(line).region(start, line.length());
    boolean numbered = false;
    if (numbers != null && numbers.lookingAt() && !isFiller(line.substring(numbers.end()))) {
      numbered = true;
      start = skipEmptyCells(line, numbers.end());
    }
    int close = line.charAt(start) == '"' ? line.indexOf('"', start + 1) : -1;
    int end = close < 0 ? endOfEntry(line, start) : close + 1;
    String entry =
        Letters.strip(close < 0 ? line.substring(start, end) : line.substring(start + 1, close));
    String rest = Letters.strip(line.substring(skip(line, end, DELIMITERS + '"')));
    Tail tail = tail(line.substring(end), rest);
    for (int i = 0; i < entry.length() && close < 0; i++) {
      if (Letters.isSpace(entry.charAt(i))
          && Character.getType(entry.charAt(i)) != Character.FORMAT) {
        rest = entry.substring(i + 1);
        entry = entry.substring(0, i);
        tail = Tail.WORDS;
      }
    }
    boolean capitalised = Letters.isCapitalised(entry);
    boolean remark = line.charAt(skip(line, 0, "")) == ';';
    return new ListLine(
        entry,
        rest,
        new Shape(numbered ? 0 : indent(line), remark, numbered, capitalised, tail, row, quoted));
  }

  private static int endOfEntry(String line, int start) {
    for (int at = start; at < line.length(); at++) {
      char next = at + 1 < line.length() ? line.charAt(at + 1) : ' ';
      boolean opensTail = Character.isDigit(next) || (BRACKETS + "#-–—\"").indexOf(next) >= 0;
      if ((DELIMITERS.indexOf(line.charAt(at)) >= 0 && !line.startsWith("://", at))
          || (Letters.isSpace(line.charAt(at)) && opensTail)) {
        return at;
      }
    }
    return line.length();
  }

  private static Tail tail(String after, String rest) {
    if (isFiller(after)) {
      return Tail.NOTHING;
    } else if (!rest.isEmpty() && Character.isDigit(rest.charAt(0))) {
      return Tail.NUMBER;
    }
    char delimiter = after.charAt(skip(after, 0, ""));
    boolean spaced = Letters.isSpace(after.charAt(0)) || after.startsWith(" ", 1);
    if (delimiter == ',' || delimiter == ';' || !spaced) {
      return Tail.CELL;
    }
    return after.charAt(0) != '\t' && BRACKETS.indexOf(delimiter) >= 0 ? Tail.BRACKET : Tail.GLOSS;
  }

  private static int indent(String line) {
    int indent = 0;
    for (int i = 0; indent < MAX_INDENT && " \t,;".indexOf(line.charAt(i)) >= 0; i++) {
      indent += line.charAt(i) == ' ' ? 1 : 2;
    }
    return indent;
  }

  private static int skipEmptyCells(String line, int from) {
    int at = skip(line, from, ",;");
    while (line.startsWith("\"\"", at) && skip(line, at + 2, ",;") > at + 2) {
      at = skip(line, at + 2, ",;");
    }
    return at;
  }

  /** Returns the first place that holds neither a space nor one of these signs. */
  private static int skip(String text, int from, String signs) {
    int at = from;
    while (at < text.length()
        && (Letters.isSpace(text.charAt(at)) || signs.indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    return at;
  }
}
