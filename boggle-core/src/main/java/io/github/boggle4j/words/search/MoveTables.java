package io.github.boggle4j.words.search;

import static io.github.boggle4j.internal.trie.Alphabet.ABSENT;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.internal.trie.Alphabet;
import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;

/** What the tuned search knows of one board, as tables that replace its loops over neighbours. */
final class MoveTables {
  /** The bit of cell 0 in a mask of cells. */
  static final int FIRST_CELL = 5;

  private static final int HALF = Node.CODES / 2;
  private static final int HALF_BITS = ((1 << HALF) - 1) << 1;

  /** By a cell's bit number: its neighbours, its selector, and carried bits without its own. */
  final long[] cells = new long[Long.SIZE];

  /**
   * By a set of codes: the cells that begin with one of them. Even indexes serve the lower half of
   * the codes and odd ones the upper. Only subsets of the board's own codes are filled and read, a
   * hundred or so on a 4x4.
   */
  final long[] byLetters = new long[2 << HALF];

  int lowLetters;
  int highLetters;

  /** The cells whose tiles are more than one code. */
  long longTiles;

  // By a long tile's bit number: its folded letters, and the spelling of the first.
  private final String[] tiles = new String[Long.SIZE];
  private final int[] spellings = new int[Long.SIZE];

  private final long[] firstNodes = new long[Long.SIZE];
  private final long[] byCode = new long[Node.CODES];

  static long bit(int cell) {
    return 1L << (FIRST_CELL + cell);
  }

  /**
   * Returns the cells that lead to a child of a node. The other parameters are this object's
   * fields, passed in so that a loop can keep them in registers.
   */
  static long cellsFor(int node, long[] byLetters, int lowLetters, int highLetters) {
    return byLetters[node & lowLetters] | byLetters[((node >>> HALF) & highLetters) | 1];
  }

  void fill(Trie trie, Board board, long carried) {
    long[] neighbours = Shape.of(board).neighbours;
    Arrays.fill(byCode, 0);
    longTiles = 0;
    int codes = 0;
    for (int row = 0, cell = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++, cell++) {
        cells[FIRST_CELL + cell] = (carried & ~(bit(cell) << 32)) | neighbours[cell];
        codes |= place(cell, board.tile(row, column).letters(), trie);
      }
    }
    lowLetters = codes & HALF_BITS;
    highLetters = (codes >>> HALF) & HALF_BITS;
    fillSubsets(lowLetters, 0, carried);
    fillSubsets(highLetters, 1, carried);
  }

  /** Records a tile, and returns the bit of its first code, or 0 if it can be in no word. */
  private int place(int cell, String tile, Trie trie) {
    // The alphabet is folded, so a letter that is in it needs no folding.
    boolean isFolded = tile.length() == 1 && trie.alphabet.spelling(tile.charAt(0)) != ABSENT;
    String letters = isFolded ? tile : trie.folding().fold(tile);
    int spelling = letters.isEmpty() ? ABSENT : trie.alphabet.spelling(letters.codePointAt(0));
    if (spelling == ABSENT) {
      firstNodes[cell] = Node.NONE;
      return 0;
    }
    int code = Alphabet.first(spelling);
    cells[FIRST_CELL + cell] |= Node.selector(code);
    byCode[code] |= bit(cell);
    firstNodes[cell] = trie.child(trie.root, code);
    if (letters.length() > 1 || Alphabet.rest(spelling) != 0) {
      longTiles |= bit(cell);
      tiles[FIRST_CELL + cell] = letters;
      spellings[FIRST_CELL + cell] = spelling;
      firstNodes[cell] = throughLongTile(trie, firstNodes[cell], bit(cell));
    }
    return Node.bit(code);
  }

  /** Visits the subsets in rising order, so each is a known one plus its lowest code. */
  private void fillSubsets(int letters, int half, long carried) {
    byLetters[half] = carried;
    for (int subset = letters & -letters; subset != 0; subset = (subset - letters) & letters) {
      int code = half * HALF + Integer.numberOfTrailingZeros(subset) - 1;
      byLetters[subset | half] = byLetters[(subset & (subset - 1)) | half] | byCode[code];
    }
  }

  /** Returns the node of the words that start on a cell. */
  long firstNode(int cell) {
    return firstNodes[cell];
  }

  /** Follows a long tile's remaining codes, from the node that its first code reached. */
  long throughLongTile(Trie trie, long afterFirst, long cellBit) {
    int number = Long.numberOfTrailingZeros(cellBit);
    long node = trie.follow(afterFirst, Alphabet.rest(spellings[number]));
    String tile = tiles[number];
    return tile.length() == 1
        ? node
        : trie.walk(node, tile, Character.charCount(tile.codePointAt(0)));
  }
}
