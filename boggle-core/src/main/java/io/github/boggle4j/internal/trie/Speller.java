package io.github.boggle4j.internal.trie;

import java.util.Arrays;

/**
 * Spells a trie's words from their ranks. It keeps the way to the last word, so it is quickest when
 * the ranks rise. Not safe to share between threads.
 */
public final class Speller {
  private final Trie trie;

  // By depth in code points: the node, the rank after its last word, and the characters before it.
  private long[] nodes = new long[16];
  private int[] endRanks = new int[nodes.length];
  private int[] lengths = new int[nodes.length];

  private char[] characters = new char[2 * nodes.length];
  private int depth;

  public Speller(Trie trie) {
    this.trie = trie;
    nodes[0] = trie.root;
    endRanks[0] = trie.size() + 1;
  }

  public String word(int rank) {
    while (rank >= endRanks[depth] || rank < trie.firstRank(nodes[depth])) {
      depth--;
    }
    while (!Node.isWord(nodes[depth]) || trie.rank(nodes[depth]) != rank) {
      addLetter(rank);
    }
    return new String(characters, 0, lengths[depth]);
  }

  private void addLetter(int rank) {
    long node = nodes[depth];
    int endRank = endRanks[depth];
    int letter = -1;
    for (int spelling = 0, shift = 0; letter < 0; shift += Alphabet.CODE_BITS) {
      int bits = trie.children(node);
      for (int later; (later = bits & (bits - 1)) != 0; bits = later) {
        int nextRank = trie.firstRank(trie.existingChild(node, Node.firstCode(later)));
        if (nextRank > rank) {
          endRank = nextRank;
          break;
        }
      }
      node = trie.existingChild(node, Node.firstCode(bits));
      spelling |= (Node.firstCode(bits) + 1) << shift;
      letter = trie.alphabet.letter(spelling);
    }
    if (++depth == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * depth);
      endRanks = Arrays.copyOf(endRanks, nodes.length);
      lengths = Arrays.copyOf(lengths, nodes.length);
      characters = Arrays.copyOf(characters, 2 * nodes.length);
    }
    nodes[depth] = node;
    endRanks[depth] = endRank;
    lengths[depth] = lengths[depth - 1] + Character.toChars(letter, characters, lengths[depth - 1]);
  }
}
