package io.github.boggle4j.puzzle.code;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.ParseException;

/**
 * Values as digits of Crockford's base 32, which has no letters that look alike, followed by a
 * 20-bit CRC. The CRC catches any one wrong digit and any swap of two neighbours.
 */
final class Digits {
  private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  private static final int BITS = 5;
  private static final int CHECKSUM_DIGITS = 4;
  private static final int CHECKSUM_BITS = BITS * CHECKSUM_DIGITS;
  private static final int CHECKSUM_MASK = (1 << CHECKSUM_BITS) - 1;
  private static final int POLYNOMIAL = 0xC1ACF;

  /** In a number, a digit holds four bits, lowest first; its fifth says that more follow. */
  private static final int MORE = 16;

  private Digits() {}

  private static int checksum(CharSequence digits) {
    int crc = CHECKSUM_MASK;
    for (int i = 0; i < digits.length(); i++) {
      crc ^= ALPHABET.indexOf(digits.charAt(i)) << (CHECKSUM_BITS - BITS);
      for (int bit = 0; bit < BITS; bit++) {
        crc = ((crc << 1) & CHECKSUM_MASK) ^ (crc >>> (CHECKSUM_BITS - 1) == 0 ? 0 : POLYNOMIAL);
      }
    }
    // Without the inversion, a zero added to a code would pass.
    return crc ^ CHECKSUM_MASK;
  }

  static final class Writer {
    private final StringBuilder digits = new StringBuilder();

    void digit(int value) {
      digits.append(ALPHABET.charAt(value));
    }

    void fixed(int value, int count) {
      for (int i = count - 1; i >= 0; i--) {
        digit((value >>> (BITS * i)) % ALPHABET.length());
      }
    }

    void number(long value) {
      long rest = value;
      for (; rest >= MORE; rest /= MORE) {
        digit(MORE + (int) (rest % MORE));
      }
      digit((int) rest);
    }

    void text(String text) {
      number(Letters.size(text));
      text.codePoints().forEach(this::number);
    }

    String withChecksum() {
      fixed(checksum(digits), CHECKSUM_DIGITS);
      return digits.toString();
    }
  }

  static final class Reader {
    private final StringBuilder digits = new StringBuilder();
    private int position;

    Reader(String code) {
      for (int i = 0; i < code.length(); i++) {
        char c = code.charAt(i);
        char upper = c < 0x80 ? Character.toUpperCase(c) : c;
        char digit = upper == 'O' ? '0' : upper == 'I' || upper == 'L' ? '1' : upper;
        if (ALPHABET.indexOf(digit) >= 0) {
          digits.append(digit);
        } else if (c != '-' && !Letters.isSpace(c)) {
          throw new ParseException(
              Letters.quote(String.valueOf(c)) + " cannot be in a share code", 1, i + 1);
        }
      }
      int length = digits.length() - CHECKSUM_DIGITS;
      position = length;
      if (length < 1 || fixed(CHECKSUM_DIGITS) != checksum(digits.substring(0, length))) {
        throw new ParseException("the share code is mistyped or cut short", 1, 1);
      }
      digits.setLength(length);
      position = 0;
    }

    int digit() {
      if (position == digits.length()) {
        throw error("it ends early");
      }
      return ALPHABET.indexOf(digits.charAt(position++));
    }

    /** Reads a digit, which must be below {@code count}. */
    int choice(int count, String what) {
      int digit = digit();
      if (digit >= count) {
        throw error("unknown " + what + " " + digit);
      }
      return digit;
    }

    int fixed(int count) {
      int value = 0;
      for (int i = 0; i < count; i++) {
        value = value << BITS | digit();
      }
      return value;
    }

    long number() {
      long value = 0;
      for (int shift = 0; shift < Long.SIZE - BITS; shift += BITS - 1) {
        int digit = digit();
        value |= (long) (digit % MORE) << shift;
        if (digit < MORE) {
          return value;
        }
      }
      throw error("a number is too long");
    }

    String text() {
      StringBuilder text = new StringBuilder();
      for (long left = number(); left > 0; left--) {
        text.appendCodePoint(Math.toIntExact(number()));
      }
      return text.toString();
    }

    void expectEnd() {
      if (position < digits.length()) {
        throw error("it goes on after its end");
      }
    }

    ParseException error(String reason) {
      return new ParseException(reason, 1, Math.max(position, 1));
    }
  }
}
