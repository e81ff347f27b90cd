package io.github.boggle4j.words.search;

import io.github.boggle4j.board.TilePath;
import java.util.List;

/** The words that a search found. Immutable to its callers, and safe to share between threads. */
public interface Findings {
  /** Returns the number of words. */
  int size();

  /** Returns the words, sorted and unmodifiable. */
  List<String> words();

  /** Returns the sum of the words' points. */
  long points(SearchRules rules);

  /** Returns a path of one of the words. */
  TilePath path(String word);
}
