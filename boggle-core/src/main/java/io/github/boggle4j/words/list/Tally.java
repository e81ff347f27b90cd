package io.github.boggle4j.words.list;

import java.util.ArrayList;
import java.util.List;

/** A count of entries, and the first few of them. */
public final class Tally {
  private static final int EXAMPLES = 3;
  private static final int EXAMPLE_LENGTH = 60;

  private final List<String> examples = new ArrayList<>();
  private int count;

  void add(String entry) {
    if (count++ < EXAMPLES) {
      examples.add(entry.substring(0, Math.min(entry.length(), EXAMPLE_LENGTH)));
    }
  }

  void addAll(Tally other) {
    examples.addAll(other.examples.subList(0, Math.min(other.count, EXAMPLES - examples.size())));
    count += other.count;
  }

  /** Returns the count. */
  public int count() {
    return count;
  }

  /** Returns the first entries. */
  public List<String> examples() {
    return examples;
  }
}
