package io.github.boggle4j.board.internal;

import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of board or dice text, without its end. Lines are numbered from 1. */
public record TextLine(int number, String text) {
  /** A rectangle's rows, a blank line after each, and some room for titles. */
  private static final int MAX_LINES = 3 * BoardSize.MAX_SIDE;

  private static final int MAX_WORDS = 50;

  /** Splits a text at any line ends, and drops the blank lines. */
  public static List<TextLine> split(String text) {
    List<TextLine> lines = new ArrayList<>();
    for (int start = 0, end = 0, number = 1; end <= text.length(); end++) {
      if (end == text.length() || text.charAt(end) == '\n' || text.charAt(end) == '\r') {
        String line = text.substring(start, end);
        if (!isBlank(line)) {
          lines.add(new TextLine(number, line));
        }
        if (lines.size() > MAX_LINES) {
          throw new ParseException("too many rows: " + BoardSize.LIMIT, number, 1);
        }
        end += text.startsWith("\r\n", end) ? 1 : 0;
        start = end + 1;
        number++;
      }
    }
    return lines;
  }

  static boolean isSeparator(char c) {
    return c == ',' || c == ';' || c == '"' || Letters.isSpace(c);
  }

  /** Returns the first offset from a given one that holds something visible and no separator. */
  public static int skipSeparators(String text, int from) {
    int at = from;
    while (at < text.length()
        && (isSeparator(text.charAt(at)) || Letters.isInvisible(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  /** Returns whether a line is empty, a spreadsheet's empty row, or a Markdown fence. */
  public static boolean isBlank(String text) {
    int first = skipSeparators(text, 0);
    boolean fence = text.startsWith("```", first) || text.startsWith("~~~", first);
    return first == text.length()
        || (fence && text.substring(first).matches("[`~]+ ?\\w*[\\h,;\"]*"));
  }

  /** Returns the first stretches of text between separators, without their premiums. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    for (int start = 0, end = 0; end <= text.length() && words.size() < MAX_WORDS; end++) {
      if (end == text.length() || isSeparator(text.charAt(end))) {
        if (end > start) {
          words.add(text.substring(start, end).replaceAll("(?<=.)\\(\\w\\w\\)", ""));
        }
        start = end + 1;
      }
    }
    return words;
  }

  /** Returns whether the line is like "Board:", or a spreadsheet's "sep=;". */
  public boolean isLabelled() {
    return words().stream().anyMatch(word -> word.endsWith(":") || word.endsWith("="));
  }

  /** Returns the size that this line states, as in "4", "4 4" or "4x4", or null. */
  public @Nullable Size size() {
    // A longer number alone is a puzzle's, or a year.
    String size = Character.isLetter(text.charAt(0)) ? "" : String.join(" ", words());
    if (size.isEmpty() || !size.matches("\\d\\d?|\\d+( ?[xX×] ?| )\\d+")) {
      return null;
    }
    String[] sides = size.split("\\D+", -1);
    return new Size(side(sides[0]), side(sides[sides.length - 1]));
  }

  private int side(String digits) {
    int side = digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
    if (side < 1 || side > BoardSize.MAX_SIDE) {
      throw error("a side of " + Letters.quote(digits) + " is out of range: " + BoardSize.LIMIT, 0);
    }
    return side;
  }

  /** Returns whether blank lines stand between an earlier line and this one. */
  public boolean isApartFrom(TextLine earlier) {
    return number > earlier.number + 1;
  }

  /** Returns the warning that this line was passed over. */
  public String skippedAsTitle() {
    return "skipped line " + number + " as a title: " + Letters.quote(Letters.strip(text));
  }

  /** Returns an error at an offset into this line. */
  public ParseException error(String reason, int offset) {
    return new ParseException(reason, number, text.codePointCount(0, offset) + 1);
  }

  /** The size that a first line states. */
  public record Size(int rows, int columns) {}
}
