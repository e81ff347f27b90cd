package io.github.boggle4j.internal.seeds;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * The 64-bit FNV-1a hash. Stored ids, share codes and daily boards depend on it: it never changes.
 */
public final class Fingerprint {
  private Fingerprint() {}

  /** Returns the hash of a text's UTF-8 bytes. */
  public static long of(String text) {
    return extend(0xcbf29ce484222325L, text);
  }

  /** Continues the hash {@code start} with the bytes of {@code more}. */
  public static long extend(long start, String more) {
    long hash = start;
    for (byte b : more.getBytes(UTF_8)) {
      hash = (hash ^ (b & 0xFF)) * 0x100000001b3L;
    }
    return hash;
  }
}
