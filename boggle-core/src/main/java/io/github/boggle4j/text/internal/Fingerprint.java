package io.github.boggle4j.text.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * The 64-bit FNV-1a hash. Stored ids, share codes and daily boards rest on it: it never changes.
 */
public final class Fingerprint {
  private Fingerprint() {}

  /** Returns the hash of a text's UTF-8 bytes. */
  public static long of(String text) {
    long hash = 0xcbf29ce484222325L;
    for (byte b : text.getBytes(UTF_8)) {
      hash = (hash ^ (b & 0xFF)) * 0x100000001b3L;
    }
    return hash;
  }
}
