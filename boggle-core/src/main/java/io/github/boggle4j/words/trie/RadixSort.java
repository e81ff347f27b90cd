package io.github.boggle4j.words.trie;

/** Sorts in time linear in the input, with few mispredicted branches. */
final class RadixSort {
  private static final int FEW_WORDS = 24;
  private static final int FEW_KEYS = 24;
  private static final int DIGIT_BITS = 8;
  private static final int DIGITS = 1 << DIGIT_BITS;

  private RadixSort() {}

  /** Sorts keys below a limit. Their top two digits leave little for an insertion sort to do. */
  static void sortKeys(long[] keys, long limit) {
    if (keys.length >= FEW_KEYS) {
      int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(limit) - 2 * DIGIT_BITS);
      long[] spare = new long[keys.length];
      distribute(keys, spare, shift);
      distribute(spare, keys, shift + DIGIT_BITS);
    }
    for (int i = 1; i < keys.length; i++) {
      long key = keys[i];
      int at = i;
      for (; at > 0 && keys[at - 1] > key; at--) {
        keys[at] = keys[at - 1];
      }
      keys[at] = key;
    }
  }

  private static void distribute(long[] from, long[] to, int shift) {
    int[] next = new int[DIGITS];
    for (long key : from) {
      next[(int) (key >>> shift) & (DIGITS - 1)]++;
    }
    countsToStarts(next, 0);
    for (long key : from) {
      to[next[(int) (key >>> shift) & (DIGITS - 1)]++] = key;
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
