package io.github.boggle4j.board.internal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of board or dice text, scanned into symbols: letters, blocks and bracketed tiles, each
 * with any premium. Symbols with no separator between them form a group, which the caller reads as
 * a tile, a row or a die.
 */
public final class TileLine {
  /** The largest board as one run, with every tile typed as two letters. */
  private static final int MAX_SYMBOLS = 2 * Board.MAX_SIDE * Board.MAX_SIDE;

  private static final Tile QU = Tile.of("qu");

  private final TextLine line;
  private final Notation notation;
  private final List<Tile> symbols = new ArrayList<>();
  private final Map<Integer, Premium> premiums = new HashMap<>();
  private int[] offsets = new int[32];
  private int[] groupStarts = new int[8];
  private int groups;
  private final List<Integer> emptyCells = new ArrayList<>();
  private int firstEmptyCell;

  /** Scans a line between two offsets. */
  public TileLine(TextLine line, int from, int to, Notation notation) {
    this.line = line;
    this.notation = notation;
    String text = line.text();
    boolean separated = true;
    int delimiters = 1;
    for (int at = from; at < to; ) {
      char c = text.charAt(at);
      if (TextLine.isSeparator(c)) {
        separated = true;
        delimiters += c == ',' || c == ';' || c == '\t' ? 1 : 0;
        at++;
      } else if (c == '(') {
        at = scanPremium(at, to);
      } else if (Character.getType(c) == Character.FORMAT) {
        at++;
      } else {
        if (separated) {
          beginGroup(at, delimiters > 1);
        }
        separated = false;
        delimiters = 0;
        at = scanSymbol(at, to);
      }
    }
  }

  private void beginGroup(int offset, boolean afterEmptyCell) {
    if (afterEmptyCell && emptyCells.size() <= Board.MAX_SIDE) {
      firstEmptyCell = emptyCells.isEmpty() ? offset : firstEmptyCell;
      emptyCells.add(groups);
    }
    if (groups == groupStarts.length) {
      groupStarts = Arrays.copyOf(groupStarts, 2 * groups);
    }
    groupStarts[groups++] = symbols.size();
  }

  private int scanSymbol(int at, int to) {
    String text = line.text();
    if (symbols.size() == MAX_SYMBOLS) {
      throw line.error("too many tiles: " + BoardSize.LIMIT, at);
    }
    if (symbols.size() == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
    }
    offsets[symbols.size()] = at;
    if (text.charAt(at) == '#' || text.charAt(at) == '.') {
      symbols.add(Tile.BLOCKED);
      return at + 1;
    }
    if (text.charAt(at) == '[') {
      int close = closing(']', at, to);
      symbols.add(tile(text.substring(at + 1, close), at));
      return close + 1;
    }
    int end = Letters.end(text, at);
    if (!Letters.isBase(text.codePointAt(at))) {
      String kind =
          Character.isDigit(text.codePointAt(at))
              ? " is a digit, not a letter"
              : " is not a letter";
      throw line.error(Letters.quote(text.substring(at, end)) + kind, at);
    }
    symbols.add(tile(text.substring(at, end), at));
    return end;
  }

  private int scanPremium(int at, int to) {
    int close = closing(')', at, to);
    int symbol = symbols.size() - 1;
    Premium premium;
    try {
      premium = Premium.of(line.text().substring(at + 1, close));
    } catch (IllegalArgumentException e) {
      throw line.error(String.valueOf(e.getMessage()), at);
    }
    if (symbol >= 0 && symbols.get(symbol).isBlocked()) {
      throw line.error("a blocked cell cannot have a premium", at);
    } else if (symbol < 0 || premiums.put(symbol, premium) != null) {
      throw line.error("a tile has one premium, written after it as in T(DL)", at);
    }
    return close + 1;
  }

  private int closing(char bracket, int at, int to) {
    int close = line.text().indexOf(bracket, at);
    if (close < 0 || close >= to) {
      throw line.error("a bracket is not closed", at);
    }
    return close;
  }

  private Tile tile(String letters, int offset) {
    try {
      return Tile.of(notation.folding().fold(letters));
    } catch (IllegalArgumentException e) {
      throw line.error(String.valueOf(e.getMessage()), offset);
    }
  }

  /**
   * Returns whether commas or semicolons part some groups and something else parts others, as if
   * they marked rows.
   */
  public boolean hasMixedDelimiters() {
    Set<Integer> kinds = new HashSet<>();
    for (int group = 1; group < groups; group++) {
      String gap = line.text().substring(offsets[start(group) - 1], offsets[start(group)]);
      kinds.add((gap.contains(",") ? 1 : 0) + (gap.contains(";") ? 2 : 0));
    }
    return kinds.size() > 1;
  }

  /** Returns the number of symbols. */
  public int symbols() {
    return symbols.size();
  }

  /** Returns the number of groups. */
  public int groups() {
    return groups;
  }

  /** Returns a group's first symbol. */
  public int start(int group) {
    return groupStarts[group];
  }

  /** Returns the symbol after a group's last. */
  public int end(int group) {
    return group + 1 < groups ? groupStarts[group + 1] : symbols.size();
  }

  /** Returns the groups that follow an empty spreadsheet cell. */
  public List<Integer> emptyCells() {
    return emptyCells;
  }

  /** Returns an error just after the first empty spreadsheet cell. */
  public ParseException emptyCellError(String reason) {
    return line.error(reason, firstEmptyCell);
  }

  /** Returns the character with which a symbol is written. */
  public int written(int symbol) {
    return line.text().codePointAt(offsets[symbol]);
  }

  /** Returns whether a symbol is a letter outside brackets. */
  public boolean isBareLetter(int symbol) {
    return written(symbol) != '[' && !symbols.get(symbol).isBlocked();
  }

  /** Returns the premium written after a symbol, or null. */
  public @Nullable Premium premium(int symbol) {
    return premiums.isEmpty() ? null : premiums.get(symbol);
  }

  /** Reads the symbols in a range as one tile. */
  public Tile tile(int from, int to) {
    if (to - from == 1) {
      return isBare(from, "q") && !notation.hasPlainQ() ? QU : symbols.get(from);
    }
    if (to - from > 2 || !isBareLetter(from) || !isBareLetter(from + 1) || premium(from) != null) {
      throw error(
          "a tile outside brackets is one or two letters, but "
              + (to - from)
              + " symbols stand together here",
          from);
    }
    return tile(symbols.get(from).letters() + symbols.get(from + 1).letters(), offsets[from]);
  }

  /** Returns how often a Q is followed by a U in a group. */
  public int quCount(int group) {
    int count = 0;
    for (int symbol = start(group); symbol < end(group); symbol++) {
      count += isQu(symbol, group) ? 1 : 0;
    }
    return count;
  }

  /** Returns whether a symbol and the next in its group could be the Qu tile. */
  public boolean isQu(int symbol, int group) {
    return symbol + 1 < end(group)
        && premium(symbol) == null
        && isBare(symbol, "q")
        && isBare(symbol + 1, "u")
        && !notation.hasPlainQ();
  }

  private boolean isBare(int symbol, String letter) {
    return symbols.get(symbol).letters().equals(letter) && isBareLetter(symbol);
  }

  /** Returns an error at a symbol. */
  public ParseException error(String reason, int symbol) {
    return line.error(reason, offsets[symbol]);
  }
}
