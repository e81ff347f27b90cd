package io.github.boggle4j.words;

/**
 * A dictionary that also knows how its words begin, so that a search needs no cap; text arrives
 * folded, in lower case.
 */
public interface PrefixDictionary extends Dictionary {
  /** Returns whether some word begins with, or is, a text that is folded and in lower case. */
  boolean hasPrefix(String prefix);
}
