package io.github.boggle4j.words.trie;

/** Sorts in time linear in the input, with few mispredicted branches. */
final class RadixSort {
  private static final int FEW_WORDS = 24;
  private static final int FEW_KEYS = 24;

  private RadixSort() {}

  /** Sorts keys below a limit, of which few agree in all but their lowest so many bits. */
  static void sortKeys(int[] keys, int limit, int lowBits) {
    if (keys.length >= FEW_KEYS) {
      int digitBits = (Integer.SIZE - Integer.numberOfLeadingZeros(limit) - lowBits + 1) / 2;
      int[] spare = new int[keys.length];
      distribute(keys, spare, lowBits, (1 << digitBits) - 1);
      distribute(spare, keys, lowBits + digitBits, (1 << digitBits) - 1);
    }
    for (int i = 1; i < keys.length; i++) {
      int key = keys[i];
      int at = i;
      for (; at > 0 && keys[at - 1] > key; at--) {
        keys[at] = keys[at - 1];
      }
      keys[at] = key;
    }
  }

  private static void distribute(int[] from, int[] to, int shift, int mask) {
    int[] next = new int[mask + 1];
    for (int key : from) {
      next[(key >>> shift) & mask]++;
    }
    countsToStarts(next, 0);
    for (int key : from) {
      to[next[(key >>> shift) & mask]++] = key;
    }
  }

  /** Turns counts into running starts, and returns the end. */
  static int countsToStarts(int[] counts, int first) {
    int start = first;
    for (int digit = 0; digit < counts.length; digit++) {
      int count = counts[digit];
      counts[digit] = start;
      start += count;
    }
    return start;
  }

  /** Sorts the starts of zero-terminated words by their bytes. */
  static void sortWords(byte[] bytes, int[] starts, int size) {
    sortWords(bytes, starts, new int[size], 0, size, 0);
  }

  private static void sortWords(
      byte[] bytes, int[] starts, int[] spare, int from, int to, int depth) {
    if (to - from < FEW_WORDS) {
      insertionSort(bytes, starts, from, to, depth);
      return;
    }
    int[] ends = distributeWords(bytes, starts, spare, from, to, depth);
    // The words in bucket 0 have ended, and are equal.
    for (int digit = 1; digit < ends.length; digit++) {
      if (ends[digit] - ends[digit - 1] > 1) {
        sortWords(bytes, starts, spare, ends[digit - 1], ends[digit], depth + 1);
      }
    }
  }

  private static int[] distributeWords(
      byte[] bytes, int[] starts, int[] spare, int from, int to, int depth) {
    int[] next = new int[256];
    for (int i = from; i < to; i++) {
      next[bytes[starts[i] + depth] & 0xFF]++;
    }
    countsToStarts(next, from);
    for (int i = from; i < to; i++) {
      spare[next[bytes[starts[i] + depth] & 0xFF]++] = starts[i];
    }
    System.arraycopy(spare, from, starts, from, to - from);
    return next;
  }

  private static void insertionSort(byte[] bytes, int[] starts, int from, int to, int depth) {
    for (int i = from + 1; i < to; i++) {
      int word = starts[i];
      int at = i;
      for (; at > from && compare(bytes, starts[at - 1] + depth, word + depth) > 0; at--) {
        starts[at] = starts[at - 1];
      }
      starts[at] = word;
    }
  }

  static int compare(byte[] bytes, int one, int other) {
    int i = 0;
    while (bytes[one + i] == bytes[other + i] && bytes[one + i] != 0) {
      i++;
    }
    return (bytes[one + i] & 0xFF) - (bytes[other + i] & 0xFF);
  }
}
