package io.github.boggle4j.words.trie;

import io.github.boggle4j.text.internal.Letters;
import java.util.BitSet;

/**
 * Builds a trie from sorted words without any pointer structure. Each word adds one node for every
 * code beyond what it shares with the word before. One pass counts the nodes at each depth, which
 * places the levels in the array; a second fills them in.
 */
final class TrieBuilder {
  private static final int MAX_DEPTH = Letters.MAX_WORD * Alphabet.MAX_CODES;

  private final SortedWords words;
  private final Alphabet alphabet;

  /**
   * The current word's codes, its length in codes and in letters, and the codes it shares with the
   * last.
   */
  private final byte[] codes = new byte[MAX_DEPTH];

  private int depth;
  private int letters;
  private int shared;

  TrieBuilder(SortedWords words) {
    this.words = words;
    this.alphabet = Alphabet.of(words.letterUses());
  }

  Trie build() {
    int[] nextAtDepth = new int[MAX_DEPTH + 1];
    BitSet leaves = countNodes(nextAtDepth);
    long total = 1;
    for (int level = 1; level <= MAX_DEPTH; level++) {
      int count = nextAtDepth[level];
      nextAtDepth[level] = (int) total;
      total += count;
    }
    if (total + leaves.cardinality() >= Node.MAX_ID) {
      throw new IllegalArgumentException(
          "the words need more than " + Letters.plural(Node.MAX_ID, "trie node"));
    }
    long[] nodes = new long[(int) total];
    placeNodes(nodes, nextAtDepth, leaves);
    int[] leafStarts = new int[leaves.cardinality() + 1];
    return new Trie(alphabet, nodes, words.join(leaves, leafStarts), leafStarts, words.size());
  }

  /** Counts nodes by depth, and returns the words that begin no other. */
  private BitSet countNodes(int[] atDepth) {
    BitSet leaves = new BitSet(words.size());
    depth = 0;
    for (int word = 0; word < words.size(); word++) {
      int previousDepth = depth;
      encode(word);
      if (shared < previousDepth) {
        leaves.set(word - 1);
      }
      for (int level = shared + 1; level <= depth; level++) {
        atDepth[level]++;
      }
    }
    leaves.set(words.size() - 1);
    return leaves;
  }

  private void placeNodes(long[] nodes, int[] nextAtDepth, BitSet leaves) {
    int[] path = new int[MAX_DEPTH + 1];
    int nextLeafId = nodes.length;
    depth = 0;
    for (int word = 0; word < words.size(); word++) {
      encode(word);
      placeWord(nodes, nextAtDepth, path);
      if (leaves.get(word)) {
        nodes[path[depth]] = Node.withId(nodes[path[depth]], nextLeafId++);
      }
    }
  }

  private void placeWord(long[] nodes, int[] nextAtDepth, int[] path) {
    for (int level = shared; level < depth; level++) {
      int child = nextAtDepth[level + 1]++;
      long parent = nodes[path[level]];
      nodes[path[level]] =
          (Node.children(parent) == 0 ? Node.withId(parent, child) : parent)
              | Node.bit(codes[level]);
      path[level + 1] = child;
    }
    nodes[path[depth]] = Node.word(letters);
  }

  private void encode(int word) {
    int length = 0;
    int firstChange = depth;
    letters = 0;
    for (int at = words.start(word); !words.endsAt(at); at = words.after(at)) {
      letters++;
      for (int spelling = alphabet.spelling(words.letterAt(at));
          spelling != 0;
          spelling = Alphabet.rest(spelling)) {
        byte code = (byte) Alphabet.first(spelling);
        if (length < firstChange && codes[length] != code) {
          firstChange = length;
        }
        codes[length++] = code;
      }
    }
    shared = firstChange;
    depth = length;
  }
}
