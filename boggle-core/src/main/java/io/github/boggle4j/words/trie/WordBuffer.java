package io.github.boggle4j.words.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;

/** Collects words compactly, a few bytes each, to be sorted once. */
public final class WordBuffer {
  private byte[] bytes = new byte[256];
  private int used;
  private int[] starts = new int[32];
  private int size;

  /** Adds a folded word. */
  public void add(String word) {
    byte[] encoded = word.getBytes(UTF_8);
    if (used + encoded.length >= bytes.length) {
      bytes = Arrays.copyOf(bytes, used + used / 2 + encoded.length + 1);
    }
    if (size == starts.length) {
      starts = Arrays.copyOf(starts, size + size / 2);
    }
    starts[size++] = used;
    System.arraycopy(encoded, 0, bytes, used, encoded.length);
    used += encoded.length + 1;
  }

  /** Drops the words that were added in these places, counted from 0. */
  public void remove(BitSet places) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!places.get(i)) {
        starts[kept++] = starts[i];
      }
    }
    size = kept;
  }

  /** Sorts the words and drops repeats. The buffer must not be used afterwards. */
  public SortedWords sorted() {
    if (!isStrictlySorted()) {
      RadixSort.sortWords(bytes, starts, size);
      dropRepeats();
    }
    return new SortedWords(bytes, starts, size);
  }

  private boolean isStrictlySorted() {
    for (int i = 1; i < size; i++) {
      if (RadixSort.compare(bytes, starts[i - 1], starts[i]) >= 0) {
        return false;
      }
    }
    return true;
  }

  private void dropRepeats() {
    int kept = 1;
    for (int i = 1; i < size; i++) {
      if (RadixSort.compare(bytes, starts[kept - 1], starts[i]) != 0) {
        starts[kept++] = starts[i];
      }
    }
    size = kept;
  }
}
