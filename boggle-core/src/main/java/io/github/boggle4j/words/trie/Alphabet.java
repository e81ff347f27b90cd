package io.github.boggle4j.words.trie;

import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Spells a dictionary's letters in the 28 codes that a node branches on.
 *
 * <p>With up to 28 letters, each is one code. With more, the rarest share a leading code and take a
 * second one (or more, with thousands of letters), so the searches see such a letter as they see
 * the Qu tile. Codes sort as their letters do.
 */
public final class Alphabet {
  /** The spelling of a letter that no word has. */
  public static final int ABSENT = 0;

  /** No letter is spelled with more codes. */
  static final int MAX_CODES = 5;

  private static final int CODE_BITS = 5;

  private final int[] letters;

  /** By code point: each code plus one, the first in the lowest bits. */
  private final int[] spellings;

  private final boolean hasMarks;

  /** Takes the letters in order, and their spellings in the same order. */
  Alphabet(int[] letters, int[] spelled) {
    this.letters = letters;
    this.spellings = new int[letters[letters.length - 1] + 1];
    boolean marks = false;
    for (int i = 0; i < letters.length; i++) {
      spellings[letters[i]] = spelled[i];
      marks |= Letters.isMark(letters[i]);
    }
    this.hasMarks = marks;
  }

  /** Chooses spellings from a count of uses for each code point. */
  static Alphabet of(int[] uses) {
    int size = 0;
    int[] letters = new int[uses.length];
    for (int letter = 0; letter < uses.length; letter++) {
      if (uses[letter] > 0) {
        letters[size++] = letter;
      }
    }
    letters = Arrays.copyOf(letters, size);
    int[] spelled = new int[size];
    spell(letters, uses, spelled, 0, size, 0);
    return new Alphabet(letters, spelled);
  }

  private static void spell(int[] letters, int[] uses, int[] spelled, int from, int to, int shift) {
    List<Integer> bounds =
        to - from > Node.CODES * Node.CODES / 2
            ? evenGroups(from, to)
            : rareGroups(letters, uses, from, to);
    for (int code = 0; code + 1 < bounds.size(); code++) {
      int start = bounds.get(code);
      int end = bounds.get(code + 1);
      for (int i = start; i < end; i++) {
        spelled[i] |= (code + 1) << shift;
      }
      if (end - start > 1) {
        spell(letters, uses, spelled, start, end, shift + CODE_BITS);
      }
    }
  }

  private static List<Integer> evenGroups(int from, int to) {
    List<Integer> bounds = new ArrayList<>();
    for (int code = 0; code <= Node.CODES; code++) {
      bounds.add(from + (to - from) * code / Node.CODES);
    }
    return bounds;
  }

  /** Joins adjacent groups, always where the fewest uses gain a second code. */
  private static List<Integer> rareGroups(int[] letters, int[] uses, int from, int to) {
    List<Integer> bounds = new ArrayList<>();
    for (int bound = from; bound <= to; bound++) {
      bounds.add(bound);
    }
    while (bounds.size() - 1 > Node.CODES) {
      int cheapest = 1;
      long leastCost = Long.MAX_VALUE;
      for (int i = 1; i + 1 < bounds.size(); i++) {
        int left = bounds.get(i - 1);
        int middle = bounds.get(i);
        int right = bounds.get(i + 1);
        long cost =
            (middle - left == 1 ? uses[letters[left]] : 0L)
                + (right - middle == 1 ? uses[letters[middle]] : 0L);
        if (right - left <= Node.CODES && cost < leastCost) {
          cheapest = i;
          leastCost = cost;
        }
      }
      bounds.remove(cheapest);
    }
    return bounds;
  }

  /** Returns a letter's codes, to be taken apart with {@link #first} and {@link #rest}. */
  public int spelling(int letter) {
    return letter < spellings.length ? spellings[letter] : ABSENT;
  }

  /** Returns the first code of a spelling. */
  public static int first(int spelling) {
    return (spelling & ((1 << CODE_BITS) - 1)) - 1;
  }

  /** Returns a spelling without its first code: 0 if that was the last. */
  public static int rest(int spelling) {
    return spelling >>> CODE_BITS;
  }

  boolean hasMarks() {
    return hasMarks;
  }

  /** Returns whether all letters come before a code point. */
  boolean isBelow(int codePoint) {
    return spellings.length <= codePoint;
  }

  int[] letters() {
    return letters;
  }
}
