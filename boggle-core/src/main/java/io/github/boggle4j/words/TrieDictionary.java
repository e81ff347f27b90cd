package io.github.boggle4j.words;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.list.Entries;
import io.github.boggle4j.words.search.PassedWords;
import io.github.boggle4j.words.trie.Node;
import io.github.boggle4j.words.trie.Trie;
import java.util.Collection;

/**
 * A dictionary in a compact trie: the fast choice, and the small one.
 *
 * <pre>{@code
 * Solver solver = Solver.of(TrieDictionary.of(WordList.read(Path.of("words.txt"))));
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class TrieDictionary implements PrefixDictionary {
  private final Trie trie;
  private final Folding folding;
  private volatile PassedWords passed = PassedWords.NONE;

  TrieDictionary(Trie trie, Folding folding) {
    this.trie = trie;
    this.folding = folding;
  }

  /**
   * Makes a dictionary of words that are already in memory.
   *
   * @param words words in any case; entries that are not one word are skipped
   * @return the dictionary
   * @throws IllegalArgumentException if none is usable, or they do not fit in memory
   */
  public static TrieDictionary of(Collection<String> words) {
    return of(WordList.of(words));
  }

  /**
   * Makes a dictionary of a list's words.
   *
   * @param list the words, whose folding the dictionary takes
   * @return the dictionary
   * @throws IllegalArgumentException if it does not fit in memory
   */
  public static TrieDictionary of(WordList list) {
    try {
      return new TrieDictionary(Trie.of(list.sorted()), list.folding());
    } catch (OutOfMemoryError trieCannotGrow) {
      throw new IllegalArgumentException(Entries.TOO_LARGE);
    }
  }

  @Override
  public boolean contains(String word) {
    return Node.isWord(trie.walk(trie.root(), word));
  }

  @Override
  public boolean hasPrefix(String prefix) {
    return trie.walk(trie.root(), prefix) != Node.NONE;
  }

  @Override
  public Folding folding() {
    return folding;
  }

  /** Returns the number of words. */
  public int size() {
    return trie.size();
  }

  /** Lists the words anew, to add to them or take some away. */
  public WordList toWordList() {
    return new WordList(trie.words(), folding);
  }

  /** One filter's words are kept, since a dictionary rarely meets two. */
  PassedWords passedBy(Object filter) {
    PassedWords known = passed;
    if (!known.belongTo(filter)) {
      known = new PassedWords(filter, trie);
      passed = known;
    }
    return known;
  }

  Trie trie() {
    return trie;
  }

  @Override
  public String toString() {
    return "TrieDictionary[" + Letters.plural(size(), "word") + "]";
  }
}
