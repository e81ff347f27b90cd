package io.github.boggle4j.board.internal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of board or dice text.
 *
 * @param number the line's number, from 1
 * @param text the line without its end
 */
public record TextLine(int number, String text) {
  /** A rectangle's rows, a blank line after each, and some room for titles. */
  private static final int MAX_LINES = 3 * Board.MAX_SIDE;

  /** Splits a text at any line ends, and drops the lines that hold only separators. */
  public static List<TextLine> split(String text) {
    List<TextLine> lines = new ArrayList<>();
    int number = 1;
    for (int start = 0, end = 0; end <= text.length(); end++) {
      if (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        continue;
      }
      String line = text.substring(start, end);
      if (!TileLine.isBlank(line)) {
        lines.add(new TextLine(number, line));
      }
      if (lines.size() > MAX_LINES) {
        throw new ParseException("too many rows: " + BoardSize.LIMIT, number, 1);
      }
      if (text.startsWith("\r\n", end)) {
        end++;
      }
      start = end + 1;
      number++;
    }
    return lines;
  }

  /** Returns the stretches of text between separators, up to a count. */
  public List<String> words(int most) {
    List<String> words = new ArrayList<>();
    for (int start = 0, end = 0; end <= text.length() && words.size() < most; end++) {
      if (end == text.length() || TileLine.isSeparator(text.charAt(end))) {
        if (end > start) {
          words.add(text.substring(start, end));
        }
        start = end + 1;
      }
    }
    return words;
  }

  /** Returns the size that this line states, as in {@code 4 4} or {@code 4x4}, or null. */
  public @Nullable Size size() {
    List<String> words = new ArrayList<>(words(4));
    if (words.isEmpty() || !isNumber(words.get(0).substring(0, 1))) {
      return null;
    }
    String[] sides = String.join(" ", words).split(" ?[xX×] ?| ", -1);
    if (sides.length != 2 || !isNumber(sides[0]) || !isNumber(sides[1])) {
      return null;
    }
    return new Size(side(sides[0]), side(sides[1]));
  }

  private static boolean isNumber(String text) {
    return text.matches("[0-9]+");
  }

  private int side(String digits) {
    int side = digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
    if (side < 1 || side > Board.MAX_SIDE) {
      throw error("a side of " + Letters.quote(digits) + " is out of range: " + BoardSize.LIMIT, 0);
    }
    return side;
  }

  /** Returns an error at an offset into this line. */
  public ParseException error(String reason, int offset) {
    return new ParseException(reason, number, text.codePointCount(0, offset) + 1);
  }

  /**
   * The size that a first line states.
   *
   * @param rows the count of rows
   * @param columns the count of columns
   */
  public record Size(int rows, int columns) {}
}
