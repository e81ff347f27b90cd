package io.github.boggle4j.words.search;

import io.github.boggle4j.board.internal.Grid;
import io.github.boggle4j.words.trie.Alphabet;
import io.github.boggle4j.words.trie.Node;
import io.github.boggle4j.words.trie.Trie;

/**
 * The branches of a trie that have nothing left to give on one board: each word below is found, or
 * needs more of a letter than the board has, or two letters in a row that never touch. Skipping
 * them is what keeps a large or repetitive board affordable.
 *
 * <p>They are marked by sweeps of the trie, spaced so that sweeping stays a small share of the
 * search.
 */
final class SpentBranches {
  private static final int STEPS_PER_SWEPT_NODE = 4;
  private static final int MIN_STEPS_BETWEEN_SWEEPS = 1 << 12;

  private final Trie trie;
  private final Grid grid;
  private final SearchRules rules;
  private final long[] found;
  private final long[] spent;
  private long stepsToSweep;
  private long swept;

  // By code; filled at the first sweep, which small boards never reach.
  private final int[] supply = new int[Node.CODES];
  private final int[] followers = new int[Node.CODES];
  private boolean surveyed;

  SpentBranches(Trie trie, Grid grid, SearchRules rules) {
    this.trie = trie;
    this.grid = grid;
    this.rules = rules;
    this.found = new long[trie.idLimit() / Long.SIZE + 1];
    this.spent = new long[found.length];
    this.stepsToSweep = MIN_STEPS_BETWEEN_SWEEPS + trie.nodes().length / 2L;
  }

  /** Returns whether a word counts, and this path of it is of any use. */
  boolean claim(long wordNode) {
    boolean fresh = isWanted(wordNode);
    // With premiums, a later path may be worth more.
    if (!grid.board().hasPremiums()) {
      set(found, wordNode);
    }
    return fresh;
  }

  /** Returns whether the search may pass over a node. Called once a step. */
  boolean skips(long node) {
    if (--stepsToSweep == 0) {
      if (!surveyed) {
        survey();
      }
      swept = 0;
      sweep(trie.root(), -1);
      stepsToSweep = MIN_STEPS_BETWEEN_SWEEPS + STEPS_PER_SWEPT_NODE * swept;
    }
    return isSet(spent, node);
  }

  /** Marks what is spent below a node, and returns whether the node itself is. */
  private boolean sweep(long node, int possibleNext) {
    if (isSet(spent, node)) {
      return true;
    }
    swept++;
    boolean isSpent = !Node.isWord(node) || !isWanted(node);
    for (int bits = Node.children(node) & possibleNext; bits != 0; bits &= bits - 1) {
      int code = Integer.numberOfTrailingZeros(bits) - 1;
      if (supply[code] > 0) {
        supply[code]--;
        isSpent &= sweep(trie.child(node, code), followers[code]);
        supply[code]++;
      }
    }
    if (isSpent) {
      set(spent, node);
    }
    return isSpent;
  }

  private boolean isWanted(long wordNode) {
    return !isSet(found, wordNode) && rules.counts(Node.length(wordNode));
  }

  private void survey() {
    int[] firstBits = new int[grid.size()];
    int[] lastCodes = new int[grid.size()];
    for (int place = 0; place < grid.size(); place++) {
      int last = -1;
      for (int letter : grid.letters(place).codePoints().toArray()) {
        for (int spelling = trie.alphabet().spelling(letter);
            spelling != 0;
            spelling = Alphabet.rest(spelling)) {
          int code = Alphabet.first(spelling);
          supply[code]++;
          if (last < 0) {
            firstBits[place] = Node.bit(code);
          } else {
            followers[last] |= Node.bit(code);
          }
          last = code;
        }
      }
      lastCodes[place] = last;
    }
    for (int place = 0; place < grid.size(); place++) {
      for (int i = 0; lastCodes[place] >= 0 && i < grid.steps().length; i++) {
        followers[lastCodes[place]] |= firstBits[place + grid.steps()[i]];
      }
    }
    surveyed = true;
  }

  private static boolean isSet(long[] bits, long node) {
    return (bits[Node.id(node) >>> 6] & 1L << Node.id(node)) != 0;
  }

  private static void set(long[] bits, long node) {
    bits[Node.id(node) >>> 6] |= 1L << Node.id(node);
  }
}
