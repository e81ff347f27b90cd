package io.github.boggle4j.words.search;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.TileCodes;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Sweep} knows of one board. Each place has its eight neighbours' codes in the
 * bytes of a long, so one subtraction finds all the neighbours that have a code.
 */
final class CodeGrid {
  /** In place of a code: a tile that is not simply one, such as Qu or a special tile. */
  static final int DETOUR = 30;

  /** In place of a code: the rim, or a tile that is in no word. */
  static final int NOTHING = 31;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_BITS = EACH_BYTE << 7;

  final Grid grid;
  final int[] steps;

  // By place.
  final byte[] codes;
  final long[] around;

  /** By place: the bits of the codes with which a path can go on. */
  final int[] exits;

  /** By place: the readings of a detour. */
  private final @Nullable TileCodes[] detours;

  private final Map<Tile, TileCodes> byTile = new HashMap<>();

  /** The bits of the codes with which any detour begins, and ends. */
  int detourFirsts;

  int detourLasts;

  /** Whether a tile has several readings. */
  boolean hasChoices;

  CodeGrid(Trie trie, Board board) {
    grid = new Grid(board, trie.folding());
    steps = grid.steps();
    codes = new byte[grid.size()];
    around = new long[codes.length];
    exits = new int[codes.length];
    detours = new TileCodes[codes.length];
    Arrays.fill(codes, (byte) NOTHING);
    int[] entrances = new int[codes.length];
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        int place = grid.place(row, column);
        entrances[place] = lay(place, board.tile(row, column), trie);
      }
    }
    for (int place = 0; place < codes.length; place++) {
      if (codes[place] != NOTHING) {
        link(place, entrances);
      }
    }
  }

  /** Records a tile, and returns the bits of the codes with which a path can enter it. */
  private int lay(int place, Tile tile, Trie trie) {
    int code = trie.alphabet.soleCode(tile);
    if (code >= 0 || (code = readings(tile, trie).soleCode()) >= 0) {
      codes[place] = (byte) code;
      return Node.bit(code);
    }
    TileCodes readings = readings(tile, trie);
    codes[place] = (byte) (readings.firsts == 0 ? NOTHING : DETOUR);
    detours[place] = readings;
    detourFirsts |= readings.firsts;
    detourLasts |= readings.lasts;
    hasChoices |= Integer.bitCount(readings.singles) + readings.longer.length > 1;
    return tile.kind() == Tile.Kind.PREFIX ? 0 : readings.firsts;
  }

  private TileCodes readings(Tile tile, Trie trie) {
    if (!byTile.containsKey(tile)) {
      byTile.put(tile, trie.codes(tile));
    }
    return requireNonNull(byTile.get(tile));
  }

  private void link(int place, int[] entrances) {
    long packed = NOTHING * EACH_BYTE;
    int onward = 0;
    for (int i = steps.length - 1; i >= 0; i--) {
      packed = packed << Byte.SIZE | codes[place + steps[i]];
      onward |= entrances[place + steps[i]];
    }
    around[place] = packed;
    exits[place] =
        codes[place] == DETOUR && detour(place).tile.kind() == Tile.Kind.SUFFIX ? 0 : onward;
  }

  TileCodes detour(int place) {
    return requireNonNull(detours[place]);
  }

  /** Returns a bit for each neighbour that has a code, or is a detour if those are wanted. */
  long neighbours(int place, int code, boolean withDetours) {
    long same = HIGH_BITS - (around[place] ^ code * EACH_BYTE);
    long others = withDetours ? HIGH_BITS - (around[place] ^ DETOUR * EACH_BYTE) : 0;
    return (same | others) & HIGH_BITS;
  }

  /** Returns the place of the first of some {@link #neighbours}. */
  int first(int place, long neighbours) {
    return place + steps[Long.numberOfTrailingZeros(neighbours) >>> 3];
  }
}
