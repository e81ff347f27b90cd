package io.github.boggle4j.internal.trie;

import io.github.boggle4j.internal.letters.Letters;
import java.util.Arrays;

/** Lays a {@link WordGraph} out as {@link Node}s, each of its lists once. */
final class TrieLayout {
  final int indexShift;
  final int rankShift;
  final Alphabet alphabet;

  /** Element 0 is {@link Node#NONE}, which is then its own child for every code. */
  long[] nodes;

  private int size = 1;
  private final WordGraph graph;

  /** By list: the node that has its edges as children. */
  private final long[] parents;

  /** Scratch space for the list being built, indexed by the count of codes already used. */
  private final long[][] unplaced = new long[Alphabet.MAX_CODES][Node.CODES];

  private TrieLayout(WordGraph graph, int indexBits) {
    this.graph = graph;
    indexShift = Long.SIZE - indexBits;
    rankShift = indexShift - bitsFor(graph.wordsIn(graph.root()));
    alphabet = new Alphabet(graph.letterUses(), Math.min(Node.CODES, rankShift - 1));
    nodes = new long[graph.start(graph.root() + 1) + 1];
    parents = new long[graph.root() + 1];
    for (int list = 0; list < parents.length; list++) {
      parents[list] = place(graph.start(list), graph.start(list + 1), 0);
    }
    nodes = size == nodes.length ? nodes : Arrays.copyOf(nodes, size);
  }

  static TrieLayout of(WordGraph graph) {
    // Letters of several codes add elements, which may need one more bit of index.
    for (int indexBits = bitsFor(graph.start(graph.root() + 1) + 1); ; indexBits++) {
      TrieLayout layout = new TrieLayout(graph, indexBits);
      if (bitsFor(layout.size) <= indexBits) {
        return layout;
      }
    }
  }

  private static int bitsFor(int number) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(number);
  }

  long root() {
    return parents[graph.root()];
  }

  /** Places edges whose letters share their first {@code codesUsed} codes; returns their parent. */
  private long place(int from, int to, int codesUsed) {
    long[] siblings = unplaced[codesUsed];
    int count = 0;
    int children = 0;
    long skipped = 0;
    for (int edge = from; edge < to; ) {
      int first = edge;
      int codes = codesLeft(edge, codesUsed);
      int code = Alphabet.first(codes);
      long rank = skipped << rankShift;
      skipped += graph.wordsThrough(edge++);
      children |= Node.bit(code);
      if (Alphabet.rest(codes) == 0) {
        siblings[count++] = element(first) + rank;
        continue;
      }
      while (edge < to && Alphabet.first(codesLeft(edge, codesUsed)) == code) {
        skipped += graph.wordsThrough(edge++);
      }
      siblings[count++] = place(first, edge, codesUsed + 1) + rank;
    }
    if (size + count > nodes.length) {
      nodes = Arrays.copyOf(nodes, (size + count) / 4 * 5 + 4);
    }
    System.arraycopy(siblings, 0, nodes, size, count);
    size += count;
    return (long) (size - count) << indexShift | children;
  }

  private int codesLeft(int edge, int codesUsed) {
    return alphabet.spelling(graph.letter(edge)) >>> (codesUsed * Alphabet.CODE_BITS);
  }

  private long element(int edge) {
    long word = 1 + (1L << rankShift) - (1L << indexShift);
    return parents[graph.target(edge)] + (graph.endsWord(edge) ? word : 0);
  }

  /** Returns the letters in each word, by rank. */
  byte[] lengths() {
    byte[] lengths = new byte[graph.wordsIn(graph.root()) + 1];
    measure(graph.root(), 0, lengths, 1, new long[parents.length]);
    return lengths;
  }

  /** Fills in the lengths of a list's words. For a list seen before, it copies and adjusts them. */
  private void measure(int list, int lettersBefore, byte[] lengths, int firstRank, long[] met) {
    if (met[list] != 0) {
      int earlierRank = (int) (met[list] >>> Byte.SIZE);
      int longer = lettersBefore - (byte) met[list];
      for (int i = graph.wordsIn(list) - 1; i >= 0; i--) {
        lengths[firstRank + i] = (byte) (lengths[earlierRank + i] + longer);
      }
      return;
    }
    met[list] = (long) firstRank << Byte.SIZE | lettersBefore;
    for (int edge = graph.start(list), rank = firstRank; edge < graph.start(list + 1); edge++) {
      int letters = lettersBefore + (Letters.isMark(graph.letter(edge)) ? 0 : 1);
      if (graph.endsWord(edge)) {
        lengths[rank++] = (byte) letters;
      }
      measure(graph.target(edge), letters, lengths, rank, met);
      rank += graph.wordsIn(graph.target(edge));
    }
  }
}
