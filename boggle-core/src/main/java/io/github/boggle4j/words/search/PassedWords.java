package io.github.boggle4j.words.search;

import io.github.boggle4j.words.trie.Trie;

/**
 * The words of a trie that a family filter has let through so far, so that none is folded and
 * hashed again on the next board. Threads may race: a lost mark only repeats a test.
 */
public final class PassedWords {
  /** Remembers nothing. */
  public static final PassedWords NONE = new PassedWords(new Object(), 0);

  private final Object filter;
  private final int[] bits;

  /** Starts empty. The filter is known by its identity. */
  public PassedWords(Object filter, Trie trie) {
    this(filter, trie.idLimit());
  }

  private PassedWords(Object filter, int ids) {
    this.filter = filter;
    this.bits = new int[ids / Integer.SIZE];
  }

  /** Returns whether these are a filter's words. */
  public boolean belongTo(Object other) {
    return filter == other;
  }

  /** Takes a {@link Findings#id}. */
  public boolean contains(int id) {
    return id >>> 5 < bits.length && (bits[id >>> 5] >>> id & 1) != 0;
  }

  /** Takes a {@link Findings#id}. */
  public void add(int id) {
    if (id >>> 5 < bits.length) {
      bits[id >>> 5] |= 1 << id;
    }
  }
}
