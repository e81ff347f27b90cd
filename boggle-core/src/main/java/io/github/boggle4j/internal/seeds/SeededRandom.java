package io.github.boggle4j.internal.seeds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * SplitMix64, with an unbiased bounded draw and shuffle. Seeds and daily boards depend on every
 * detail here, so none may change.
 */
public final class SeededRandom {
  private long state;

  /** Starts the stream of a seed. */
  public SeededRandom(long seed) {
    state = seed;
  }

  /** Returns the next 64 bits. */
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  /** Returns a number from 0 up to, but not including, a bound. */
  public int nextInt(int bound) {
    long fairRange = (1L << 32) / bound * bound;
    long draw;
    do {
      draw = nextLong() >>> 32;
    } while (draw >= fairRange);
    return (int) (draw % bound);
  }

  /** Returns a number from 0 up to, but not including, 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  /** Returns one element of a list. */
  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  /** Returns a shuffled copy: Fisher-Yates, from the last element down. */
  public <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    for (int i = copy.size() - 1; i > 0; i--) {
      Collections.swap(copy, i, nextInt(i + 1));
    }
    return copy;
  }
}
