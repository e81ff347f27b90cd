package io.github.boggle4j.internal.pack;

import java.io.ByteArrayOutputStream;

/** Numbers of seven bits a byte, the lowest first. A byte's top bit says that more follow. */
final class Varints {
  private final byte[] bytes;
  private int position;

  Varints(byte[] bytes) {
    this.bytes = bytes;
  }

  static void write(int number, ByteArrayOutputStream out) {
    int rest = number;
    for (; rest >= 0x80; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  int next() {
    int number = 0;
    for (int shift = 0; shift < 28; shift += 7) {
      int next = bytes[position++];
      number |= (next & 0x7F) << shift;
      if (next >= 0) {
        return number;
      }
    }
    throw new IllegalArgumentException("a number is too large");
  }
}
