package io.github.boggle4j.words.search;

import io.github.boggle4j.words.trie.Node;
import java.util.Arrays;

/** The word nodes that the tuned search meets. Repeats are dropped in bulk, without a branch. */
final class WordLog {
  long[] nodes = new long[4 * Frontier.BATCH + 24];
  int size;

  /** The entries before this one are distinct, and marked in {@link #seen}. */
  private int distinct;

  /** A bit for each node's id field; all clear between searches. */
  private long[] seen = new long[0];

  void prepare(int idLimit) {
    if (seen.length <= idLimit >>> 6) {
      seen = new long[(idLimit >>> 6) + 1];
    }
  }

  void makeRoom(int entries) {
    if (size + entries >= nodes.length) {
      dropRepeats();
      if (2 * (size + entries) >= nodes.length) {
        nodes = Arrays.copyOf(nodes, 2 * nodes.length);
      }
    }
  }

  private void dropRepeats() {
    long[] nodes = this.nodes;
    long[] seen = this.seen;
    int kept = distinct;
    for (int i = kept, end = size; i < end; i++) {
      long node = nodes[i];
      int id = (int) (node >>> Node.ID_SHIFT);
      long marks = seen[id >>> 6];
      seen[id >>> 6] = marks | 1L << id;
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

  /** Returns the distinct words of the lengths that count, and empties the log. */
  long[] drainWords(SearchRules rules) {
    dropRepeats();
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long node = nodes[i];
      unmark(node);
      nodes[kept] = node;
      kept +=
          ~((Node.length(node) - rules.minLength) | (rules.maxLength - Node.length(node))) >>> 31;
    }
    size = 0;
    distinct = 0;
    return Arrays.copyOf(nodes, kept);
  }

  private void unmark(long node) {
    seen[(int) (node >>> (Node.ID_SHIFT + 6))] = 0;
  }
}
