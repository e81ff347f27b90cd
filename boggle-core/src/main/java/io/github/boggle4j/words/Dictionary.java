package io.github.boggle4j.words;

import io.github.boggle4j.text.Folding;

/**
 * Says whether a word exists; words arrive folded, in lower case.
 *
 * <p>A lambda will do: {@code Dictionary mine = Set.of("cat", "dog")::contains}. It must be safe
 * for the threads that use it. Import this type by name, since {@code java.util} has a {@code
 * Dictionary} too.
 */
@FunctionalInterface
public interface Dictionary {
  /** Returns whether a word, folded and in lower case, exists. */
  boolean contains(String word);

  /** Returns the folding that solvers and rounds apply to tiles and guesses before they ask. */
  default Folding folding() {
    return Folding.standard();
  }
}
