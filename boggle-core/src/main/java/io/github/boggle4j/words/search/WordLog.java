package io.github.boggle4j.words.search;

import io.github.boggle4j.words.trie.Node;
import java.util.Arrays;

/** The word nodes that the tuned search meets. Repeats are dropped in bulk, without a branch. */
final class WordLog {
  long[] nodes = new long[4 * Frontier.BATCH + 24];
  int size;

  boolean withPaths;
  private boolean keepsRepeats;

  /** The trail that led to each node, if paths are wanted. */
  long[] trails = new long[nodes.length];

  /** The entries before this one are distinct, and marked in {@link #seen}. */
  private int distinct;

  /** A bit for each node's id field; all clear between searches. */
  private long[] seen = new long[0];

  /** Word nodes, each with the trail that led to it. */
  @SuppressWarnings("ArrayRecordComponent") // Both are fresh copies.
  record Met(long[] nodes, long[] trails) {}

  void prepare(int idLimit, Wanted wanted) {
    withPaths = wanted != Wanted.WORDS;
    keepsRepeats = wanted == Wanted.ALL_PATHS;
    if (seen.length <= idLimit >>> 6) {
      seen = new long[(idLimit >>> 6) + 1];
    }
  }

  void makeRoom(int entries) {
    if (size + entries >= nodes.length) {
      dropRepeats();
      if (2 * (size + entries) >= nodes.length) {
        nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        trails = Arrays.copyOf(trails, nodes.length);
      }
    }
  }

  private void dropRepeats() {
    if (keepsRepeats) {
      return;
    }
    long[] nodes = this.nodes;
    long[] seen = this.seen;
    int kept = distinct;
    for (int i = kept, end = size; i < end; i++) {
      long node = nodes[i];
      int id = (int) (node >>> Node.ID_SHIFT);
      long marks = seen[id >>> 6];
      seen[id >>> 6] = marks | 1L << id;
      if (withPaths) {
        trails[kept] = trails[i];
      }
      nodes[kept] = node;
      kept += (int) (~marks >>> id) & 1;
    }
    distinct = kept;
    size = kept;
  }

  /** Returns the points of the distinct words, and empties the log. */
  long drainPoints(int[] pointsByLength) {
    dropRepeats();
    long total = 0;
    for (int i = 0; i < size; i++) {
      total += pointsByLength[Node.length(nodes[i])];
      unmark(nodes[i]);
    }
    size = 0;
    distinct = 0;
    return total;
  }

  /** Returns the points of the distinct words, from a {@link PointsByWord}, and empties the log. */
  long drainPointsByWord(int[] pointsByWord) {
    dropRepeats();
    long total = 0;
    for (int i = 0; i < size; i++) {
      total += pointsByWord[PointsByWord.index(nodes[i])];
      unmark(nodes[i]);
    }
    size = 0;
    distinct = 0;
    return total;
  }

  /** Returns the words of the lengths that count, with their trails, and empties the log. */
  Met drainWords(SearchRules rules) {
    dropRepeats();
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long node = nodes[i];
      unmark(node);
      nodes[kept] = node;
      trails[kept] = trails[i];
      kept +=
          ~((Node.length(node) - rules.minLength) | (rules.maxLength - Node.length(node))) >>> 31;
    }
    size = 0;
    distinct = 0;
    return new Met(Arrays.copyOf(nodes, kept), Arrays.copyOf(trails, kept));
  }

  private void unmark(long node) {
    seen[(int) (node >>> (Node.ID_SHIFT + 6))] = 0;
  }
}
