package io.github.boggle4j.words.search;

import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;

/**
 * The loops for boards too large for {@link NarrowFrontier}: the free cells get arrays of their
 * own.
 */
final class WideFrontier extends Frontier {
  /** Leaves the sign bit clear, which {@link #isAny} relies on. */
  static final int MAX_CELLS = Long.SIZE - 1 - MoveTables.FIRST_CELL;

  static final int TRAIL_BITS = 6;

  private long[] free = new long[nodes.length];
  private long[] stillFree = new long[nodes.length];

  WideFrontier(MoveTables tables, WordLog log) {
    super(tables, log);
  }

  @Override
  void grow(int capacity) {
    super.grow(capacity);
    free = Arrays.copyOf(free, capacity);
    stillFree = Arrays.copyOf(stillFree, capacity);
  }

  @Override
  void copyArrival(int arrival, int from, int to) {
    super.copyArrival(arrival, from, to);
    Arrays.fill(stillFree, from, to, stillFree[arrival]);
  }

  @Override
  long carriedBits() {
    return 0;
  }

  @Override
  void begin(int cell, long entry, long allCells) {
    onward[cell] = entry & allCells;
    stillFree[cell] = allCells ^ MoveTables.bit(cell);
    longerTrails[cell] = Shape.EMPTY_TRAIL << TRAIL_BITS | (MoveTables.FIRST_CELL + cell);
  }

  @Override
  int advance(Trie trie, int from, int to) {
    long[] elements = trie.nodes;
    int indexShift = trie.indexShift;
    long rankMask = trie.rankMask;
    boolean withPaths = log.withPaths;
    int size = from;
    for (int i = from; i < to; i++) {
      long node = nodes[i];
      long state = moves[i];
      long unused = free[i];
      long others = state & (state - 1);
      nodes[size] = node;
      moves[size] = others;
      free[size] = unused;
      int cell = Long.numberOfTrailingZeros(state);
      if (withPaths) {
        long trail = trails[i];
        trails[size] = trail;
        longerTrails[i] = trail << TRAIL_BITS | cell;
      }
      size += isAny(others);
      long entry = tables.cells[cell];
      onward[i] = entry & unused;
      stillFree[i] = unused ^ state ^ others;
      reached[i] = Node.child(node, (int) entry, elements, indexShift, rankMask);
    }
    return size;
  }

  @Override
  int settle(int from, int to, int oldSize) {
    boolean withPaths = log.withPaths;
    int logged = log.size;
    int size = oldSize;
    for (int i = from; i < to; i++) {
      long node = reached[i];
      if (withPaths) {
        long trail = longerTrails[i];
        log.trails[logged] = trail;
        trails[size] = trail;
      }
      log.nodes[logged] = node;
      logged += (int) node & 1;
      long state =
          onward[i]
              & MoveTables.cellsFor(
                  (int) node, tables.byLetters, tables.lowLetters, tables.highLetters);
      nodes[size] = node;
      moves[size] = state;
      free[size] = stillFree[i];
      size += isAny(state);
    }
    log.size = logged;
    return size;
  }

  private static int isAny(long cells) {
    return (int) (-cells >>> 63);
  }
}
