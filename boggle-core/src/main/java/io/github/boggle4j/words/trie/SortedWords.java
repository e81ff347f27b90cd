package io.github.boggle4j.words.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.text.internal.Letters;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Distinct words in code point order, as zero-terminated UTF-8 in one array. Immutable. */
public final class SortedWords extends AbstractList<String> implements RandomAccess {
  private final byte[] bytes;
  private final int[] starts;
  private final int size;

  SortedWords(byte[] bytes, int[] starts, int size) {
    this.bytes = bytes;
    this.starts = starts;
    this.size = size;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public String get(int index) {
    return new String(bytes, starts[Objects.checkIndex(index, size)], byteCount(index), UTF_8);
  }

  @Override
  public boolean contains(@Nullable Object word) {
    return word instanceof String text
        && Collections.binarySearch(this, text, Letters::compareCodePoints) >= 0;
  }

  /** Returns how often each code point occurs. */
  public int[] letterUses() {
    int[] uses = new int[0x80];
    for (int word = 0; word < size; word++) {
      uses = countLetters(starts[word], uses);
    }
    return uses;
  }

  private int[] countLetters(int start, int[] counted) {
    int[] uses = counted;
    for (int at = start; !endsAt(at); at = after(at)) {
      int letter = letterAt(at);
      if (letter >= uses.length) {
        uses = Arrays.copyOf(uses, 2 * letter);
      }
      uses[letter]++;
    }
    return uses;
  }

  /** Returns the chosen words run together, given their total of bytes. */
  byte[] join(BitSet chosen, int total) {
    byte[] joined = new byte[total];
    int used = 0;
    for (int word = chosen.nextSetBit(0); word >= 0; word = chosen.nextSetBit(word + 1)) {
      int count = byteCount(word);
      System.arraycopy(bytes, starts[word], joined, used, count);
      used += count;
    }
    return joined;
  }

  int byteCount(int word) {
    int end = starts[word];
    while (!endsAt(end)) {
      end++;
    }
    return end - starts[word];
  }

  int start(int word) {
    return starts[word];
  }

  boolean endsAt(int at) {
    return bytes[at] == 0;
  }

  int after(int at) {
    return at + width(bytes[at]);
  }

  int letterAt(int at) {
    return codePointAt(bytes, at);
  }

  static int codePointAt(byte[] bytes, int at) {
    int lead = bytes[at];
    if (lead >= 0) {
      return lead;
    }
    int width = width(bytes[at]);
    int letter = lead & (0x7F >> width);
    for (int i = 1; i < width; i++) {
      letter = letter << 6 | (bytes[at + i] & 0x3F);
    }
    return letter;
  }

  /** Returns the bytes of the UTF-8 sequence that begins with this one. */
  static int width(byte lead) {
    return lead >= 0 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
  }
}
