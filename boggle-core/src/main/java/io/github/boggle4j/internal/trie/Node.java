package io.github.boggle4j.internal.trie;

/**
 * A place in a {@link Trie}, packed into a long. Each dictionary has its own widths: the index and
 * the rank take the bits that they need, and up to 28 of the rest are for its {@link Alphabet}.
 *
 * <pre>
 *  63                                     1    0
 * [ index - word |   rank   | child codes | word ]
 * </pre>
 *
 * <p>Many words share one element of the trie, so only the path to it identifies the word. An
 * element's rank is the count of words that it skips or ends, and each step adds the rank so far.
 * The sum is a word's place in sorted order, from 1.
 *
 * <p>The index is that of the first child, whose siblings follow it. It is stored less the word
 * bit, so that a child's index is the top field plus a count of all the low bits up to the child's
 * own.
 */
public final class Node {
  /** No word and no children: where a walk that leaves the trie ends. */
  public static final long NONE = 0;

  /** The most codes that a node can branch on. */
  public static final int CODES = 28;

  private Node() {}

  /** Returns whether a word ends here. */
  public static boolean isWord(long node) {
    return (node & 1) != 0;
  }

  /** Returns the bit that stands for a code. */
  public static int bit(int code) {
    return 2 << code;
  }

  /** Returns the code of the lowest of some {@linkplain #bit bits}. */
  public static int firstCode(int bits) {
    return Integer.numberOfTrailingZeros(bits) - 1;
  }

  /** Returns the five bits that {@link #child} takes for a code. */
  public static int selector(int code) {
    return Integer.SIZE - 1 - code;
  }

  /**
   * Returns a child that exists. Only the selector's low five bits count. The other parameters are
   * the trie's fields, passed in so that a loop can keep them in registers.
   */
  public static long child(long node, int selector, long[] nodes, int indexShift, long rankMask) {
    int index = (int) (node >>> indexShift) + Integer.bitCount((int) node << selector);
    return nodes[index] + (node & rankMask);
  }
}
