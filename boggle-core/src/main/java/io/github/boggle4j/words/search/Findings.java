package io.github.boggle4j.words.search;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.internal.BoardScorer;
import java.util.List;
import java.util.function.Consumer;

/**
 * The words that a search found, known by their index in sorted order. Immutable to its callers,
 * and safe to share between threads.
 */
public interface Findings {
  /** Returns the number of words. */
  int size();

  /** Returns the words, sorted and unmodifiable. */
  List<String> words();

  /** Returns a word's best path. */
  TilePath path(int index);

  /** Gives all of a word's paths to an action. */
  void forEachPath(int index, Consumer<TilePath> action);

  /** Returns the scorer. */
  BoardScorer scorer();

  /** Returns the points of a word along its best path. */
  default int points(int index) {
    String word = words().get(index);
    return scorer().needsPath() ? scorer().points(word, path(index)) : scorer().points(word);
  }

  /** Returns the sum of the words' points. */
  default long totalPoints() {
    long total = 0;
    for (int index = 0; index < size(); index++) {
      total += points(index);
    }
    return total;
  }
}
