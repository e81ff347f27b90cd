package io.github.boggle4j.words.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.text.internal.Letters;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Spells a trie's word nodes.
 *
 * <pre>
 *  node id --- ranks ---> the word's rank among the ids --- starts ---> its place in the text
 * </pre>
 *
 * <p>The text holds, in order, only the words that are not the first letters of the next one. So
 * words sort by their start, then by their length.
 */
final class WordText {
  private static final int LENGTH_BITS = 7;
  private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;
  private static final int INDEX_BITS = 24;
  private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

  /** UTF-8. */
  final byte[] text;

  /** For each 32 ids: a bit for each that is a word, and above those the count of earlier words. */
  final long[] ranks;

  final int[] starts;
  private final Alphabet alphabet;

  WordText(Alphabet alphabet, byte[] text, long[] ranks, int[] starts) {
    this.text = text;
    this.ranks = ranks;
    this.starts = starts;
    this.alphabet = alphabet;
  }

  /** Returns the {@link #ranks} of a trie's nodes. */
  static long[] rank(long[] nodes, int idLimit) {
    long[] ranks = new long[idLimit / Integer.SIZE + 1];
    for (long node : nodes) {
      ranks[Node.id(node) / Integer.SIZE] |= (node & 1) << (Node.id(node) % Integer.SIZE);
    }
    long earlier = 0;
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] |= earlier << Integer.SIZE;
      earlier += Integer.bitCount((int) ranks[i]);
    }
    return ranks;
  }

  /** Returns a number above every {@link Node#id}. */
  int idLimit() {
    return ranks.length * Integer.SIZE;
  }

  String spell(long wordNode) {
    return spellAnyLetters(start(wordNode), Node.length(wordNode));
  }

  /** Returns the words of distinct word nodes, in the order of {@link String#compareTo}. */
  Spelled spellSorted(long[] wordNodes) {
    // A key is a word's start, its length and its index among the nodes.
    long[] keys = new long[wordNodes.length];
    for (int i = 0; i < keys.length; i++) {
      long place = (long) start(wordNodes[i]) << LENGTH_BITS | (Node.length(wordNodes[i]) - 1);
      keys[i] = place << INDEX_BITS | i;
    }
    RadixSort.sortKeys(keys, (long) text.length << (LENGTH_BITS + INDEX_BITS));
    char[] buffer = new char[Letters.MAX_WORD];
    if (!alphabet.isBelow(Character.MIN_SUPPLEMENTARY_CODE_POINT)) {
      // UTF-16 orders the letters beyond U+FFFF differently.
      keys =
          Arrays.stream(keys)
              .boxed()
              .sorted(Comparator.comparing(key -> spellKey(key, buffer)))
              .mapToLong(key -> key)
              .toArray();
    }
    String[] words = new String[keys.length];

    int[] sources = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      // Only fetches the text: in this short loop the cache misses overlap, and in the next they do
      // not.
      sources[i] = text[(int) (keys[i] >>> (LENGTH_BITS + INDEX_BITS))];
    }

    for (int i = 0; i < keys.length; i++) {
      words[i] = spellKey(keys[i], buffer);
      sources[i] = (int) keys[i] & INDEX_MASK;
    }
    return new Spelled(words, sources);
  }

  private String spellKey(long key, char[] buffer) {
    long place = key >>> INDEX_BITS;
    return spell((int) (place >>> LENGTH_BITS), ((int) place & LENGTH_MASK) + 1, buffer);
  }

  private int start(long wordNode) {
    int id = Node.id(wordNode);
    long block = ranks[id >>> 5];
    return starts[(int) (block >>> Integer.SIZE) + Integer.bitCount((int) block & ((1 << id) - 1))];
  }

  @SuppressWarnings("deprecation") // Exact for ASCII, and small enough for the JIT to inline.
  private String spell(int start, int letters, char[] buffer) {
    if (alphabet.isBelow(0x80)) {
      return new String(text, 0, start, letters);
    }
    return alphabet.isBelow(0x800) && !alphabet.hasMarks()
        ? spellTwoByteLetters(start, letters, buffer)
        : spellAnyLetters(start, letters);
  }

  /** Serves Latin, Greek, Cyrillic, Hebrew and Arabic, in one pass without a branch. */
  private String spellTwoByteLetters(int start, int letters, char[] buffer) {
    for (int i = 0, at = start; i < letters; i++, at++) {
      int lead = text[at];
      int extraBytes = lead >>> 31;
      at += extraBytes;
      buffer[i] = (char) (((lead & 0x1F) << 6) * extraBytes | (text[at] & 0x7F));
    }
    return new String(buffer, 0, letters);
  }

  private String spellAnyLetters(int start, int letters) {
    int end = start;
    for (int i = 0; i < letters; i++) {
      do {
        end += SortedWords.width(text[end]);
      } while (alphabet.hasMarks()
          && end < text.length
          && Letters.isMark(SortedWords.codePointAt(text, end)));
    }
    return new String(text, start, end - start, UTF_8);
  }
}
