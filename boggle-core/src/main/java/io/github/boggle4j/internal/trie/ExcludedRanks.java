package io.github.boggle4j.internal.trie;

import java.util.BitSet;
import java.util.function.Predicate;

/**
 * A test that a trie's words pass unless their ranks are in a set. The tuned search applies it
 * without spelling the words. Nobody may change the set.
 */
public record ExcludedRanks(Trie trie, BitSet ranks) implements Predicate<String> {
  @Override
  public boolean test(String word) {
    return !ranks.get(trie.rank(word));
  }
}
