package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.TileCodes;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;

/**
 * The tuned search. Recursion would spend its time on mispredicted branches and on waiting for one
 * trie node after another, so this keeps all open states in flat arrays and advances them together,
 * in two loops without a branch.
 *
 * <pre>
 *  the stack of open states                     one arrival for each state
 *  +-----------------------+      advance       +-----------------------------+
 *  | nodes:  a trie node   | -----------------> | reached: the child node     |
 *  | moves:  cells to try  |   takes the lowest | onward:  free neighbours of |
 *  | (free:  unused cells) |   move; the state  |          the cell entered   |
 *  +-----------------------+   stays if it has  +-----------------------------+
 *              ^               more                            |
 *              |                  settle                       |  word nodes
 *              +-----------------------------------------------+--------------> WordLog
 *                moves = onward &amp; cells that hold a child letter; pushed if any
 * </pre>
 *
 * <p>"Stays" and "pushed" are branch-free: always store, then add 0 or 1 to the count. A set of
 * cells is a bit mask whose lowest five bits are unused, so that {@link MoveTables} can put a
 * cell's neighbours and its {@link Node#selector} in one long. Each round takes at most a batch
 * from the top of the stack, where the deepest states are, which bounds the stack on any board.
 *
 * <p>A tile that is not simply one code, such as Qu or a blank, is a detour. It is entered like any
 * other. Between the two loops, its arrival is replaced by one for each reading that fits.
 *
 * <p>When paths are wanted, each state and arrival also carries its path, as a {@linkplain Shape
 * trail}.
 */
abstract sealed class Frontier permits NarrowFrontier, WideFrontier {
  static final int BATCH = 512;
  private static final int INITIAL_CAPACITY = 4 * BATCH + 40;

  final MoveTables tables;
  final WordLog log;

  // An arrival has the index of the state that it came from.
  long[] nodes = new long[INITIAL_CAPACITY];
  long[] moves = new long[INITIAL_CAPACITY];
  long[] reached = new long[INITIAL_CAPACITY];
  long[] onward = new long[INITIAL_CAPACITY];
  long[] trails = new long[INITIAL_CAPACITY];
  long[] longerTrails = new long[INITIAL_CAPACITY];

  private final int[] detourArrivals = new int[BATCH];
  private final long[] detourMoves = new long[BATCH];
  private final long[] detourNodes = new long[BATCH];

  Frontier(MoveTables tables, WordLog log) {
    this.tables = tables;
    this.log = log;
  }

  /** Logs a board's words, and returns false if that takes over {@code maxSteps} steps. */
  final boolean search(Trie trie, Board board, long maxSteps) {
    return run(trie, start(trie, board), maxSteps);
  }

  /** Pushes the states of the first tiles, and returns how many they are. */
  private int start(Trie trie, Board board) {
    tables.fill(trie, board, carriedBits());
    int cells = board.rows() * board.columns();
    for (int cell = 0; cell < cells; cell++) {
      reached[cell] = tables.firstNode(cell);
      begin(
          cell,
          tables.cells[MoveTables.FIRST_CELL + cell],
          MoveTables.bit(cells) - MoveTables.bit(0));
    }
    return settle(0, tables.detours == 0 ? cells : startOnDetours(trie, cells), 0);
  }

  private boolean run(Trie trie, int states, long maxSteps) {
    int size = states;
    for (long steps = 0; size > 0; ) {
      int from = Math.max(0, size - BATCH);
      steps += size - from;
      if (steps > maxSteps) {
        return false;
      }
      size = round(trie, from, size);
    }
    return true;
  }

  /** Adds the arrivals of words that start on detours, and returns the count of all arrivals. */
  private int startOnDetours(Trie trie, int arrivals) {
    int end = arrivals;
    for (long rest = tables.detours; rest != 0; rest &= rest - 1) {
      int number = Long.numberOfTrailingZeros(rest);
      Tile.Kind kind = tables.readings[number].tile.kind();
      int first = end;
      if (kind != Tile.Kind.SUFFIX) {
        end = branch(trie, number - MoveTables.FIRST_CELL, trie.root, number, end);
      }
      if (kind == Tile.Kind.PREFIX && end > first) {
        reached[first] = trie.withoutWord(reached[first]);
      }
    }
    log.makeRoom(trie, end);
    return end;
  }

  private int round(Trie trie, int from, int to) {
    int detours = tables.detours == 0 ? 0 : noteDetours(from, to);
    int size = advance(trie, from, to);
    int end = detours == 0 ? to : takeDetours(trie, detours, to);
    makeRoom(end + BATCH);
    log.makeRoom(trie, end - from);
    return settle(from, end, size);
  }

  private int takeDetours(Trie trie, int count, int arrivals) {
    int end = arrivals;
    for (int i = 0; i < count; i++) {
      int number = Long.numberOfTrailingZeros(detourMoves[i]);
      end = branch(trie, detourArrivals[i], detourNodes[i], number, end);
    }
    return end;
  }

  /** Notes the states that are about to enter a detour, and returns how many they are. */
  private int noteDetours(int from, int to) {
    int detours = 0;
    for (int i = from; i < to; i++) {
      long move = Long.lowestOneBit(moves[i]) & tables.detours;
      detourArrivals[detours] = i;
      detours += (int) (-move >>> 63);
    }
    for (int i = 0; i < detours; i++) {
      detourMoves[i] = moves[detourArrivals[i]];
      detourNodes[i] = nodes[detourArrivals[i]];
    }
    return detours;
  }

  /** Replaces an arrival by new ones from {@code end} on, and returns the index after those. */
  private int branch(Trie trie, int arrival, long parent, int cellNumber, int end) {
    TileCodes tile = tables.readings[cellNumber];
    makeRoom(end + Node.CODES + tile.longer.length);
    reached[arrival] = Node.NONE;
    int newEnd = tile.follow(trie, parent, reached, end);
    copyArrival(arrival, end, newEnd);
    return newEnd;
  }

  /** Gives a range of arrivals all of another's but its node. */
  void copyArrival(int arrival, int from, int to) {
    for (int i = from; i < to; i++) {
      onward[i] = onward[arrival];
      longerTrails[i] = longerTrails[arrival];
    }
  }

  private void makeRoom(int entries) {
    if (entries >= nodes.length) {
      grow(2 * entries);
    }
  }

  void grow(int capacity) {
    nodes = Arrays.copyOf(nodes, capacity);
    moves = Arrays.copyOf(moves, capacity);
    reached = Arrays.copyOf(reached, capacity);
    onward = Arrays.copyOf(onward, capacity);
    trails = Arrays.copyOf(trails, capacity);
    longerTrails = Arrays.copyOf(longerTrails, capacity);
  }

  /**
   * Returns the bits of a move mask that hold the free cells, which table lookups must preserve.
   */
  abstract long carriedBits();

  /** Completes the arrival on a starting cell, given its table entry and the mask of all cells. */
  abstract void begin(int cell, long entry, long allCells);

  /**
   * Makes one move of each state in a range, and returns the stack's size without the finished
   * ones.
   */
  abstract int advance(Trie trie, int from, int to);

  /**
   * Logs the words among the arrivals in a range, pushes those that can move, and returns the size.
   */
  abstract int settle(int from, int to, int size);
}
