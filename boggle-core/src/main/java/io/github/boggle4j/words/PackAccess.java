package io.github.boggle4j.words;

import io.github.boggle4j.words.pack.Pack;
import io.github.boggle4j.words.pack.WordsAccess;
import io.github.boggle4j.words.search.Findings;
import io.github.boggle4j.words.search.PassedWords;
import io.github.boggle4j.words.trie.Trie;

/** This package's side of {@link WordsAccess}, which loads it by name. */
final class PackAccess extends WordsAccess {
  static {
    set(new PackAccess());
  }

  @Override
  public Pack english() {
    return English.pack();
  }

  @Override
  public TrieDictionary dictionary(Pack pack) {
    return new TrieDictionary(pack.trie(), pack.folding());
  }

  @Override
  public Trie trie(TrieDictionary dictionary) {
    return dictionary.trie();
  }

  @Override
  public Findings findings(Solution solution) {
    return solution.findings();
  }

  @Override
  public PassedWords passedBy(Object filter, TrieDictionary dictionary) {
    return dictionary.passedBy(filter);
  }
}
