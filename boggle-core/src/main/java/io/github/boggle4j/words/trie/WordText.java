package io.github.boggle4j.words.trie;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.text.internal.Letters;
import java.util.Arrays;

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

  /** UTF-8. */
  final byte[] text;

  /** For each 32 ids: a bit for each that is a word, and above those the count of earlier words. */
  final long[] ranks;

  final int[] starts;
  private final boolean ascii;
  private final boolean hasMarks;

  WordText(Alphabet alphabet, byte[] text, long[] ranks, int[] starts) {
    this.text = text;
    this.ranks = ranks;
    this.starts = starts;
    this.ascii = alphabet.letters()[alphabet.letters().length - 1] < 0x80;
    boolean marks = false;
    for (int letter : alphabet.letters()) {
      marks |= Letters.isMark(letter);
    }
    this.hasMarks = marks;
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
    return spell(start(wordNode), Node.length(wordNode));
  }

  /** Returns the words of distinct word nodes, in the order of {@link String#compareTo}. */
  String[] spellSorted(long[] wordNodes) {
    long[] keys = new long[wordNodes.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (long) start(wordNodes[i]) << LENGTH_BITS | (Node.length(wordNodes[i]) - 1);
    }
    RadixSort.sortKeys(keys, (long) text.length << LENGTH_BITS);
    String[] words = new String[keys.length];
    for (int i = 0; i < keys.length; i++) {
      words[i] = spell((int) (keys[i] >>> LENGTH_BITS), ((int) keys[i] & LENGTH_MASK) + 1);
    }
    if (!ascii) {
      // UTF-16 orders the letters beyond U+FFFF differently.
      Arrays.sort(words);
    }
    return words;
  }

  private int start(long wordNode) {
    int id = Node.id(wordNode);
    long block = ranks[id >>> 5];
    return starts[(int) (block >>> Integer.SIZE) + Integer.bitCount((int) block & ((1 << id) - 1))];
  }

  private String spell(int start, int letters) {
    if (ascii) {
      return new String(text, start, letters, ISO_8859_1);
    }
    int end = start;
    for (int i = 0; i < letters; i++) {
      do {
        end += SortedWords.width(text[end]);
      } while (hasMarks && end < text.length && Letters.isMark(SortedWords.codePointAt(text, end)));
    }
    return new String(text, start, end - start, UTF_8);
  }
}
