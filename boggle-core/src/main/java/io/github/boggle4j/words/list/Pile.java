package io.github.boggle4j.words.list;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** Entries that are kept or dropped together, once the whole list has been seen. */
final class Pile {
  final Shape shape;

  /** The lines that the entries came from. */
  final Tally lines = new Tally();

  /** Where its words are among all that {@link Entries} holds. */
  final BitSet places = new BitSet();

  final Tally capitalised = new Tally();
  final Map<SkipReason, Tally> skipped = new EnumMap<>(SkipReason.class);

  Pile(Shape shape) {
    this.shape = shape;
  }

  Tally skipped(SkipReason reason) {
    return skipped.computeIfAbsent(reason, unused -> new Tally());
  }
}
