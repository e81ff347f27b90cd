package io.github.boggle4j.board;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.notation.TextLine;
import io.github.boggle4j.text.ParseException;
import java.util.List;

/**
 * Tells a title from a mistyped first row. Dropping a row would be a silent misread, so a line in
 * doubt is a row, and is refused.
 */
final class Titles {
  private static final int MAX_LINES = 3;
  private static final int MAX_LENGTH = 200;

  private Titles() {}

  /** Reads a board from all of its lines if they make one, and else from those below a title. */
  static Board parse(List<TextLine> lines, BoardParser parser) {
    ParseException error;
    try {
      return parser.parse(lines);
    } catch (ParseException asItStands) {
      error = asItStands;
    }
    for (int count = 1;
        count <= MAX_LINES && count < lines.size() && couldBeTitle(lines.get(count - 1));
        count++) {
      TextLine last = lines.get(count - 1);
      List<TextLine> above = lines.subList(0, count);
      List<TextLine> below = lines.subList(count, lines.size());
      try {
        Board board = parser.parse(below);
        if (above.stream().allMatch(line -> isTitle(line, board, below))) {
          above.forEach(line -> parser.notation().warnings().accept(line.skippedAsTitle()));
          return board;
        } else if (error.line() == last.number()) {
          String hint = "; if this line is a title, end it with a colon";
          error = new ParseException(error.reason() + hint, error.line(), error.column());
        }
      } catch (ParseException belowTitle) {
        // If the skipped line looks like prose, report the error in the grid below it.
        error = last.words().size() > 1 || last.isLabelled() ? belowTitle : error;
      }
    }
    throw error;
  }

  /**
   * Returns whether the line could be a title: it has a word too long to be a tile, and is neither
   * mostly single letters nor rows split by slashes.
   */
  private static boolean couldBeTitle(TextLine line) {
    List<String> words = line.words();
    long singles = words.stream().filter(word -> word.matches("\\p{L}\\p{M}*")).count();
    return Letters.strip(line.text()).length() <= MAX_LENGTH
        && line.size() == null
        && words.stream().anyMatch(word -> Letters.count(word) > 2)
        && 2 * singles <= words.size()
        && (!line.text().contains("/") || line.text().matches(".*\\d\\S*\\d.*"));
  }

  /** Decides whether a line that passed {@link #couldBeTitle} is one, given the board below. */
  private static boolean isTitle(TextLine line, Board board, List<TextLine> below) {
    List<String> words = line.words();
    List<String> next = below.get(0).words();
    int width = board.columns();
    boolean square = board.rows() == width && width > 2;
    boolean capitalised = Letters.isCapitalised(words.get(0)) && !words.get(0).endsWith("Qu");
    // As in "Board: pers" or "pers # top".
    String row = line.isLabelled() ? words.get(words.size() - 1) : capitalised ? "" : words.get(0);
    boolean holdsARow = !square && Letters.isWord(row) && Letters.count(row) == width;
    if (below.get(0).size() != null || (line.isLabelled() && !holdsARow)) {
      return true;
    }
    int length = Letters.count(String.join("", words));
    long oddWords = words.stream().filter(word -> Letters.count(word) != width).count();
    boolean numbered = square && words.stream().anyMatch(word -> word.matches("\\W*\\d+\\W*"));
    boolean slip = Math.abs(length - width) <= (words.size() == 1 ? 1 : 0) && !numbered;
    boolean secondBoard =
        Math.abs(length - board.rows() * width) <= 1
            && !capitalised
            && (oddWords <= 1 || words.stream().map(String::length).distinct().count() == 1);
    if (holdsARow || slip || secondBoard) {
      return false;
    } else if (words.size() > 1) {
      boolean moreRuns = oddWords == 0 && Letters.count(next.get(0)) == width;
      long tooLong = words.stream().filter(word -> Letters.count(word) > 2).count();
      return !moreRuns && (square || words.size() != width || tooLong > 1);
    }
    boolean splitBelow = next.size() > 1 && Letters.count(next.get(0)) <= 2;
    return square ? capitalised || splitBelow || below.size() > 1 : capitalised && splitBelow;
  }
}
