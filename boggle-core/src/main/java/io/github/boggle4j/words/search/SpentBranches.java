package io.github.boggle4j.words.search;

import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;

/**
 * The branches of a trie that have nothing left to give on one board: each word below is found, or
 * needs more of a letter than the board has, or two letters in a row that never touch. Skipping
 * them is what keeps a large or repetitive board affordable.
 *
 * <p>They are marked by sweeps of the trie, spaced so that sweeping stays a small share of the
 * search. A branch is known by its first word and its depth. Those with the same first word lie one
 * below the other, so one depth for each word tells which of them are spent.
 */
final class SpentBranches {
  private static final int STEPS_PER_SWEPT_NODE = 4;
  private static final int MIN_STEPS_BETWEEN_SWEEPS = 1 << 12;

  private final Trie trie;
  private final Grid grid;
  private final SearchRules rules;
  private final long[] found;

  /** By rank: the least depth in codes that is spent. Empty before the first sweep. */
  private char[] spentFrom = {};

  private long stepsToSweep;
  private long swept;

  // By code; filled at the first sweep, which small boards never reach.
  private final int[] supply = new int[Node.CODES];
  private final int[] followers = new int[Node.CODES];

  SpentBranches(Trie trie, Grid grid, SearchRules rules) {
    this.trie = trie;
    this.grid = grid;
    this.rules = rules;
    this.found = new long[trie.size() / Long.SIZE + 1];
    this.stepsToSweep = MIN_STEPS_BETWEEN_SWEEPS + (long) trie.size();
  }

  /** Returns whether a word counts, and this path of it is of any use. */
  boolean claim(long wordNode) {
    boolean fresh = isWanted(wordNode);
    // With premiums, a later path may be worth more.
    if (!grid.board().hasPremiums()) {
      found[trie.rank(wordNode) >>> 6] |= 1L << trie.rank(wordNode);
    }
    return fresh;
  }

  /** Returns whether the search may pass over a node. Called once a step. */
  boolean skips(long node, int depth) {
    if (--stepsToSweep == 0) {
      if (spentFrom.length == 0) {
        survey();
      }
      swept = 0;
      sweep(trie.root, 0, -1);
      stepsToSweep = MIN_STEPS_BETWEEN_SWEEPS + STEPS_PER_SWEPT_NODE * swept;
    }
    return isSpent(node, depth);
  }

  /** Marks what is spent below a node, and returns whether the node itself is. */
  private boolean sweep(long node, int depth, int possibleNext) {
    if (isSpent(node, depth)) {
      return true;
    }
    swept++;
    boolean isSpent = !Node.isWord(node) || !isWanted(node);
    for (int bits = trie.children(node) & possibleNext; bits != 0; bits &= bits - 1) {
      int code = Node.firstCode(bits);
      if (supply[code] > 0) {
        supply[code]--;
        isSpent &= sweep(trie.child(node, code), depth + 1, followers[code]);
        supply[code]++;
      }
    }
    if (isSpent) {
      spentFrom[trie.firstRank(node)] = (char) depth;
    }
    return isSpent;
  }

  private boolean isWanted(long wordNode) {
    int rank = trie.rank(wordNode);
    return (found[rank >>> 6] & 1L << rank) == 0 && rules.counts(trie.length(rank));
  }

  private boolean isSpent(long node, int depth) {
    return spentFrom.length > 0 && depth >= spentFrom[trie.firstRank(node)];
  }

  private void survey() {
    int[] firstBits = new int[grid.size()];
    int[] lastCodes = new int[grid.size()];
    for (int place = 0; place < grid.size(); place++) {
      int last = -1;
      for (int code : trie.alphabet.codesOf(grid.letters(place))) {
        supply[code]++;
        if (last < 0) {
          firstBits[place] = Node.bit(code);
        } else {
          followers[last] |= Node.bit(code);
        }
        last = code;
      }
      lastCodes[place] = last;
    }
    for (int place = 0; place < grid.size(); place++) {
      for (int i = 0; lastCodes[place] >= 0 && i < grid.steps().length; i++) {
        followers[lastCodes[place]] |= firstBits[place + grid.steps()[i]];
      }
    }
    spentFrom = new char[trie.size() + 1];
    Arrays.fill(spentFrom, Character.MAX_VALUE);
  }
}
