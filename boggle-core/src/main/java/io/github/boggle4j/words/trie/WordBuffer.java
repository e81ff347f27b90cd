package io.github.boggle4j.words.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;

/** Collects words compactly, a few bytes each, to be sorted once. */
public final class WordBuffer {
  private static final int MANY_WORDS = 10_000;
  private static final int GROUPS = 1 << 15;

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
      if (size > MANY_WORDS) {
        groupByStart();
      }
      RadixSort.sortWords(bytes, starts, size);
      dropRepeats();
    }
    return new SortedWords(bytes, starts, size);
  }

  /**
   * Moves words that begin alike next to each other, so that sorting and building stay within the
   * processor's cache.
   */
  private void groupByStart() {
    int[] nextByte = new int[GROUPS];
    int[] nextWord = new int[GROUPS];
    for (int i = 0; i < size; i++) {
      int group = group(starts[i]);
      nextByte[group] += lengthWithEnd(starts[i]);
      nextWord[group]++;
    }
    byte[] groupedBytes = new byte[RadixSort.countsToStarts(nextByte, 0)];
    int[] groupedStarts = new int[RadixSort.countsToStarts(nextWord, 0)];
    for (int i = 0; i < size; i++) {
      int group = group(starts[i]);
      int length = lengthWithEnd(starts[i]);
      groupedStarts[nextWord[group]++] = nextByte[group];
      System.arraycopy(bytes, starts[i], groupedBytes, nextByte[group], length);
      nextByte[group] += length;
    }
    bytes = groupedBytes;
    starts = groupedStarts;
  }

  /** Five bits from each of the first three bytes. */
  private int group(int start) {
    int third = bytes[start + 1] == 0 ? 0 : bytes[start + 2];
    return (bytes[start] & 31) << 10 | (bytes[start + 1] & 31) << 5 | (third & 31);
  }

  private int lengthWithEnd(int start) {
    int end = start;
    while (bytes[end] != 0) {
      end++;
    }
    return end + 1 - start;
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
