package io.github.boggle4j.words;

import io.github.boggle4j.text.Folding;

/**
 * Says whether a word exists. Use {@link English#dictionary}, a {@link TrieDictionary} of your own
 * words, or a lambda:
 *
 * <pre>{@code
 * Dictionary mine = Set.of("cat", "dog")::contains;
 * Solver solver = DfsSolver.of(mine, 8);
 * }</pre>
 *
 * <p>Your own dictionary must be safe for the threads that use it. Import this type by name, since
 * {@code java.util} has a {@code Dictionary} too.
 */
@FunctionalInterface
public interface Dictionary {
  /**
   * Looks a word up.
   *
   * @param word a word. The library's dictionaries take it in any case. Your own is asked in lower
   *     case, after its {@link #folding} has been applied
   * @return whether it exists
   */
  boolean contains(String word);

  /**
   * Says which letters count as the same. Solvers and rounds apply this to tiles and guesses before
   * they look a word up.
   *
   * @return the folding; by default, one that ignores case
   */
  default Folding folding() {
    return Folding.standard();
  }
}
