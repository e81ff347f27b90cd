package io.github.boggle4j.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** Holds one value or none. Safe to share between threads. */
interface Store<T> {
  Optional<T> read() throws IOException;

  /** Changes the value in one step, and returns what it was before. */
  Optional<T> getAndUpdate(UnaryOperator<Optional<T>> change) throws IOException;

  static <T> Store<T> inMemory() {
    AtomicReference<Optional<T>> value = new AtomicReference<>(Optional.empty());
    return new Store<>() {
      @Override
      public Optional<T> read() {
        return requireNonNull(value.get());
      }

      @Override
      public Optional<T> getAndUpdate(UnaryOperator<Optional<T>> change) {
        return value.getAndUpdate(change);
      }
    };
  }
}
