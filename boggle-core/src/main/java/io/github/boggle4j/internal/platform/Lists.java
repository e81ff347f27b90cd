package io.github.boggle4j.internal.platform;

import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** What {@code Stream.toList} does, which Android has only from API 34. */
public final class Lists {
  private Lists() {}

  /** Collects a stream into an unmodifiable list. */
  public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
    return Collectors.collectingAndThen(Collectors.toList(), List::copyOf);
  }
}
