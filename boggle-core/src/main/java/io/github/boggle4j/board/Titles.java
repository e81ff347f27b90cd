package io.github.boggle4j.board;

import io.github.boggle4j.board.internal.TextLine;
import io.github.boggle4j.text.internal.Letters;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells a title from a mistyped first row. Dropping a row would be a silent misread, so a line in
 * doubt is a row, and is refused.
 */
final class Titles {
  private static final int MAX_WORDS = 50;
  private static final int MAX_LENGTH = 200;

  private Titles() {}

  /** A title has a word too long to be a tile, and is not mostly single letters. */
  static boolean couldBe(TextLine line) {
    List<String> words = line.words(MAX_WORDS);
    long singles =
        words.stream().filter(word -> Letters.count(word) == 1 && Letters.isWord(word)).count();
    return Letters.strip(line.text()).length() <= MAX_LENGTH
        && words.stream().anyMatch(word -> Letters.count(word) > 2)
        && 2 * singles <= words.size()
        && !isSlashedRows(line);
  }

  private static boolean isSlashedRows(TextLine line) {
    return line.text().indexOf('/') >= 0
        && line.words(MAX_WORDS).stream()
            .noneMatch(word -> word.chars().filter(Character::isDigit).count() > 1);
  }

  static boolean isProse(TextLine line) {
    return line.words(2).size() > 1 || isLabelled(line);
  }

  /** As in "Board:", or a spreadsheet's "sep=;". */
  private static boolean isLabelled(TextLine line) {
    return line.words(MAX_WORDS).stream()
        .anyMatch(word -> word.endsWith(":") || word.endsWith("="));
  }

  /** Takes a line that {@link #couldBe} a title, and the board read from the lines below it. */
  static boolean is(TextLine line, Board board, List<TextLine> below) {
    List<String> words = line.words(MAX_WORDS);
    List<String> next = below.get(0).words(MAX_WORDS);
    boolean square = board.rows() == board.columns() && board.rows() > 2;
    if (below.get(0).size() != null) {
      return true;
    }
    if (!square && isRowWithRemark(line, board.columns())) {
      return false;
    }
    if (isLabelled(line)) {
      return true;
    }
    int length = Letters.count(String.join("", words));
    boolean aboutAsWide = Math.abs(length - board.columns()) <= 1;
    boolean runsBelow = next.size() == 1 || Letters.count(next.get(0)) > 2;
    if (isSecondBoard(words, board)) {
      return false;
    }
    if (isProse(line)) {
      boolean moreRuns =
          Stream.concat(words.stream(), next.stream())
              .allMatch(word -> Letters.count(word) == board.columns());
      return !moreRuns && (square || (!aboutAsWide && words.size() != board.columns()));
    }
    if (length == board.columns() && Letters.isWord(words.get(0))) {
      return false;
    }
    if (!runsBelow) {
      return square || (!aboutAsWide && isCapitalised(words.get(0)));
    }
    boolean standsOut = isCapitalised(words.get(0)) && !isCapitalised(next.get(0));
    return square && (standsOut || (!aboutAsWide && below.size() > 1));
  }

  /** As in "Board: pers" or "pers # top". */
  private static boolean isRowWithRemark(TextLine line, int columns) {
    List<String> words = line.words(MAX_WORDS);
    String row = words.get(isLabelled(line) ? words.size() - 1 : 0);
    return Letters.isWord(row)
        && Letters.count(row) == columns
        && (isLabelled(line) || !isCapitalised(row));
  }

  /** Allows for a letter too many or too few. */
  private static boolean isSecondBoard(List<String> words, Board board) {
    int length = Letters.count(String.join("", words));
    long oddRows = words.stream().filter(word -> Letters.count(word) != board.columns()).count();
    return Math.abs(length - board.rows() * board.columns()) <= 1
        && !isCapitalised(words.get(0))
        && (oddRows <= 1
            || words.stream().allMatch(word -> word.length() == words.get(0).length()));
  }

  private static boolean isCapitalised(String word) {
    return Character.isUpperCase(word.codePointAt(0))
        && Character.isLowerCase(word.codePointBefore(word.length()))
        && !word.endsWith("Qu");
  }
}
