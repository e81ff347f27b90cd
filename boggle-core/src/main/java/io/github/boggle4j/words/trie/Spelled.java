package io.github.boggle4j.words.trie;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The words of some trie nodes, in the order of {@link String#compareTo}. Immutable. */
public final class Spelled {
  private final List<String> words;
  private final int[] sources;

  Spelled(String[] words, int[] sources) {
    this.words = Collections.unmodifiableList(Arrays.asList(words));
    this.sources = sources;
  }

  /** Returns the words. */
  public List<String> words() {
    return words;
  }

  /** Returns the index, among the nodes, of the word at an index. */
  public int source(int index) {
    return sources[index];
  }
}
