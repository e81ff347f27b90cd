package io.github.boggle4j.internal.notation;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.grid.BoardSize;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Symbols with no separator between them, which the caller reads as a tile, a row or a die. A
 * symbol is a letter, a block or a bracketed tile, with any premium after it.
 *
 * @param line the line that holds them
 * @param start their first offset in it
 * @param end the offset after them
 * @param size how many they are
 */
public record Run(TextLine line, int start, int end, int size) {
  /** The symbols of the largest board, with every tile typed as two letters. */
  public static final int MAX_SYMBOLS = 2 * BoardSize.MAX_SIDE * BoardSize.MAX_SIDE;

  /** Which symbols belong to the tile before them. */
  public enum Joining {
    NONE,
    U_AFTER_Q,
    ALL_BUT_CAPITALS
  }

  /** Returns the runs of a line between two offsets. */
  public static List<Run> split(TextLine line, int from, int to) {
    List<Run> runs = new ArrayList<>();
    String text = line.text();
    int symbols = 0;
    for (int at = TextLine.skipSeparators(text, from); at < to; ) {
      int start = at;
      int size = 0;
      for (; at < to && !TextLine.isSeparator(text.charAt(at)); size++) {
        if (++symbols > MAX_SYMBOLS) {
          throw line.error("too many tiles: " + BoardSize.LIMIT, at);
        }
        at = endOfSymbol(line, at, to);
      }
      runs.add(new Run(line, start, at, size));
      at = TextLine.skipSeparators(text, at);
    }
    return runs;
  }

  private static int endOfSymbol(TextLine line, int at, int to) {
    String text = line.text();
    int first = text.codePointAt(at);
    int end = first == '[' ? after(']', line, at, to) : Letters.end(text, at);
    if (first == '(') {
      throw line.error("a tile has one premium, written after it as in T(DL)", at);
    } else if ("[#.".indexOf(first) < 0 && !Letters.isBase(first)) {
      String kind = Character.isDigit(first) ? " is a digit, not a letter" : " is not a letter";
      throw line.error(Letters.quote(text.substring(at, end)) + kind, at);
    }
    int next = text.startsWith(" ", end) ? end + 1 : end;
    end = text.startsWith("(", next) ? after(')', line, next, to) : end;
    while (end < to && Letters.isInvisible(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static int after(char bracket, TextLine line, int at, int to) {
    int close = line.text().indexOf(bracket, at);
    if (close < 0 || close >= to) {
      throw line.error("a bracket is not closed", at);
    }
    return close + 1;
  }

  /** Cuts this run into one for each tile. */
  public List<Run> cut(Joining joining) {
    List<Run> tiles = new ArrayList<>();
    String text = line.text();
    for (int from = start, at = start, symbols = 1; at < end; symbols++) {
      at = endOfSymbol(line, at, end);
      boolean joins =
          switch (joining) {
            case NONE -> false;
            case U_AFTER_Q ->
                at == from + 1
                    && text.regionMatches(true, from, "qu", 0, 2)
                    && Letters.end(text, at) == at + 1;
            case ALL_BUT_CAPITALS ->
                at < end && isLetter(at) && !Character.isUpperCase(text.codePointAt(at));
          };
      if (!joins || at == end) {
        tiles.add(new Run(line, from, at, symbols));
        from = at;
        symbols = 0;
      }
    }
    return tiles;
  }

  private boolean isLetter(int offset) {
    return Letters.isBase(line.text().codePointAt(offset));
  }

  /** Reads this run as one tile. */
  public Tile tile(Notation notation) {
    String text = text();
    int premium = text.indexOf('(');
    String bare = premium < 0 ? text : text.substring(0, premium).trim();
    int second = endOfSymbol(line, start, end);
    boolean pair =
        size == 2 && isLetter(start) && isLetter(second) && second < start + bare.length();
    if (size > 1 && !pair) {
      String rule = "a tile outside brackets is one or two letters";
      throw error(rule + ", but " + size + " symbols stand together here");
    } else if (text.startsWith("#") || text.startsWith(".")) {
      return Tile.BLOCKED;
    }
    boolean literal = text.startsWith("[");
    String letters = notation.folding().fold(literal ? text.substring(1, text.indexOf(']')) : bare);
    try {
      return Tile.of(letters.equals("q") && !literal && !notation.hasPlainQ() ? "qu" : letters);
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the premium of a run that is one {@link #tile}, or null. */
  public @Nullable Premium premium() {
    String text = text();
    int open = text.indexOf('(');
    if (open >= 0 && (text.startsWith("#") || text.startsWith("."))) {
      throw line.error("a blocked cell cannot have a premium", start + open);
    }
    try {
      return open < 0 ? null : Premium.of(text.substring(open + 1, text.indexOf(')')));
    } catch (IllegalArgumentException e) {
      throw line.error(String.valueOf(e.getMessage()), start + open);
    }
  }

  /** Returns this run as it is written. */
  public String text() {
    return line.text().substring(start, end);
  }

  /** Returns the commas, semicolons and tabs just before this run. */
  public String delimiters() {
    StringBuilder signs = new StringBuilder();
    for (int at = start - 1; at >= 0 && TextLine.isSeparator(line.text().charAt(at)); at--) {
      signs.append(",;\t".indexOf(line.text().charAt(at)) < 0 ? "" : line.text().charAt(at));
    }
    return signs.toString();
  }

  /** Returns an error at the start of this run. */
  public ParseException error(String reason) {
    return line.error(reason, start);
  }
}
