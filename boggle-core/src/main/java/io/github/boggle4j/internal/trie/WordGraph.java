package io.github.boggle4j.internal.trie;

import io.github.boggle4j.internal.letters.Letters;
import java.util.Arrays;

/**
 * Words as a graph of letters, in which words that end alike share their endings. It is what a pack
 * stores, and what a {@link Trie} is laid out from.
 *
 * <pre>
 *  --t--+
 *       +--a--l--k*--s*       talk, talks, walk and walks; a word ends at each star
 *  --w--+
 * </pre>
 *
 * <p>A list holds the edges that leave one place, in the order of their letters. Edges are pushed
 * on a stack, and closed into a list once their targets are known. So an edge leads only to an
 * earlier list, no cycle can arise, and the last list is the root.
 */
public final class WordGraph {
  /** The most words that a graph may hold. */
  public static final int MAX_WORDS = 10_000_000;

  /** The list of no edges. */
  public static final int EMPTY = 0;

  private long[] edges = new long[64];
  private long[] stack = new long[64];
  private int stackSize;

  // By list.
  private int[] starts = new int[16];
  private int[] wordCounts = new int[16];
  private byte[] heights = new byte[16];
  private int lists = 1;

  /** Pushes an edge, which leads nowhere yet. */
  public void push(int letter, boolean endsWord) {
    if (stackSize == stack.length) {
      stack = Arrays.copyOf(stack, 2 * stackSize);
    }
    stack[stackSize++] = (long) letter << 1 | (endsWord ? 1 : 0);
  }

  /** Points the top edge of the stack at a list. */
  public void link(int target) {
    if (target < 0 || target >= lists) {
      throw new IllegalArgumentException("a link leads to no earlier part of its words");
    }
    stack[stackSize - 1] |= (long) target << Integer.SIZE;
  }

  /** Makes a list of the top {@code count} edges of the stack, and returns its number. */
  public int close(int count) {
    int start = starts[lists];
    if (start + count > edges.length) {
      edges = Arrays.copyOf(edges, (start + count) / 2 * 3 + 2);
    }
    if (lists + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * lists);
      wordCounts = Arrays.copyOf(wordCounts, starts.length);
      heights = Arrays.copyOf(heights, starts.length);
    }
    stackSize -= count;
    System.arraycopy(stack, stackSize, edges, start, count);
    measure(start, start + count);
    starts[lists + 1] = start + count;
    return lists++;
  }

  private void measure(int start, int end) {
    long words = 0;
    int height = 0;
    for (int edge = start; edge < end; edge++) {
      if (wordsThrough(edge) == 0 || (edge > start && letter(edge - 1) >= letter(edge))) {
        throw new IllegalArgumentException("its words are out of order, or one has no end");
      }
      words += wordsThrough(edge);
      height = Math.max(height, 1 + (heights[target(edge)] & 0xFF));
    }
    checkCount(words);
    checkLength(height);
    wordCounts[lists] = (int) words;
    heights[lists] = (byte) height;
  }

  /** Throws if {@code words} is over {@link #MAX_WORDS}. */
  public static void checkCount(long words) {
    if (words > MAX_WORDS) {
      throw new IllegalArgumentException("over the limit of " + Letters.plural(MAX_WORDS, "word"));
    }
  }

  /** Throws if {@code codePoints} is over {@link Letters#MAX_WORD}. */
  public static void checkLength(int codePoints) {
    if (codePoints > Letters.MAX_WORD) {
      throw new IllegalArgumentException("a word has over " + Letters.MAX_WORD + " letters");
    }
  }

  /** Takes back the list that was closed last. */
  void dropLast() {
    lists--;
  }

  /** Returns the list of the words' first letters. */
  public int root() {
    return lists - 1;
  }

  /** Returns the number of a list's first edge. Its last is the one before the next list's. */
  public int start(int list) {
    return starts[list];
  }

  public int letter(int edge) {
    return (int) edges[edge] >>> 1;
  }

  public boolean endsWord(int edge) {
    return (edges[edge] & 1) != 0;
  }

  public int target(int edge) {
    return (int) (edges[edge] >>> Integer.SIZE);
  }

  int wordsIn(int list) {
    return wordCounts[list];
  }

  int wordsThrough(int edge) {
    return ((int) edges[edge] & 1) + wordCounts[target(edge)];
  }

  /** Returns how many edges have each code point. */
  public int[] letterUses() {
    int[] uses = new int[0x80];
    for (int edge = 0; edge < starts[lists]; edge++) {
      int letter = letter(edge);
      if (letter >= uses.length) {
        uses = Arrays.copyOf(uses, 2 * letter);
      }
      uses[letter]++;
    }
    return uses;
  }

  int hash(int list) {
    long hash = 0;
    for (int edge = starts[list]; edge < starts[list + 1]; edge++) {
      hash = (hash + edges[edge]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> Integer.SIZE;
    }
    return (int) hash;
  }

  boolean areAlike(int list, int other) {
    int count = starts[list + 1] - starts[list];
    boolean alike = count == starts[other + 1] - starts[other];
    for (int i = 0; alike && i < count; i++) {
      alike = edges[starts[list] + i] == edges[starts[other] + i];
    }
    return alike;
  }
}
