package io.github.boggle4j.words.pack;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.search.Findings;
import io.github.boggle4j.words.search.PassedWords;
import io.github.boggle4j.words.trie.Trie;
import org.jspecify.annotations.Nullable;

/**
 * What the language and game packages need of the words package and users must not see. The words
 * package hands in the one instance, as the JDK does with its shared secrets.
 */
public abstract class WordsAccess {
  private static volatile @Nullable WordsAccess instance;

  /** Returns the instance. */
  public static WordsAccess get() {
    if (instance == null) {
      try {
        Class.forName("io.github.boggle4j.words.PackAccess");
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException("boggle-core is incomplete", e);
      }
    }
    return requireNonNull(instance);
  }

  /** Hands in the instance. */
  protected static void set(WordsAccess access) {
    instance = access;
  }

  /** Returns the pack of the bundled English. */
  public abstract Pack english();

  /** Returns a new dictionary of a pack's words. */
  public abstract TrieDictionary dictionary(Pack pack);

  /** Returns a dictionary's trie. */
  public abstract Trie trie(TrieDictionary dictionary);

  /** Returns a solution's words by index. */
  public abstract Findings findings(Solution solution);

  /** Returns the words of a dictionary that a filter has let through so far. */
  public abstract PassedWords passedBy(Object filter, TrieDictionary dictionary);
}
