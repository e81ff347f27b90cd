package io.github.boggle4j.words.trie;

/**
 * A trie node, packed into a long.
 *
 * <pre>
 *  63        36 35      29 28           1   0
 * [ id - word  | length-1 | child codes  | word ]
 * </pre>
 *
 * <p>Nodes lie breadth-first in one array, so siblings are adjacent. A node's id is the index of
 * its first child; a leaf's is the node count plus its rank among the leaves. The id is stored less
 * the word bit, so that a child's index is the top field plus a count of all the low bits up to the
 * child's own.
 */
public final class Node {
  /** No word and no children: where a walk that leaves the trie ends. */
  public static final long NONE = 0;

  /** The number of codes that a node can branch on. */
  public static final int CODES = 28;

  /** Where the id field starts. */
  public static final int ID_SHIFT = 36;

  static final int MAX_ID = (1 << (Long.SIZE - ID_SHIFT)) - 1;
  private static final int LENGTH_SHIFT = 29;
  private static final int CHILD_BITS = ((1 << CODES) - 1) << 1;

  private Node() {}

  static long word(int letters) {
    return (long) (letters - 1) << LENGTH_SHIFT | 1;
  }

  static long withId(long node, int id) {
    return node | (id - (node & 1)) << ID_SHIFT;
  }

  /** Returns a number that no other node has. */
  public static int id(long node) {
    return (int) (node >>> ID_SHIFT) + ((int) node & 1);
  }

  /** Returns whether a word ends here. */
  public static boolean isWord(long node) {
    return (node & 1) != 0;
  }

  /** Returns the letters of the word that ends here. */
  public static int length(long node) {
    return ((int) (node >>> LENGTH_SHIFT) & 0x7F) + 1;
  }

  /** Returns the {@linkplain #bit bits} of all child codes. */
  public static int children(long node) {
    return (int) node & CHILD_BITS;
  }

  /** Returns the bit that stands for a code. */
  public static int bit(int code) {
    return 2 << code;
  }

  /** Returns the five bits that {@link #childIndex} takes for a code. */
  public static int selector(int code) {
    return Integer.SIZE - 1 - code;
  }

  /** Returns the index of a child that exists. Only the selector's low five bits count. */
  public static int childIndex(long node, int selector) {
    return (int) (node >>> ID_SHIFT) + Integer.bitCount((int) node << selector);
  }
}
