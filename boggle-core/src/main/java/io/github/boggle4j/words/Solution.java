package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.WorkLimitException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * All the words on a board, with their points and paths.
 *
 * <pre>{@code
 * Solution solution = solver.solve(board);
 * solution.forEach((word, points, path) -> System.out.println(word + " " + path.cells()));
 * }</pre>
 *
 * <p>On a board with premiums, each word has the path that is worth the most.
 *
 * <p>Immutable and safe to share between threads.
 */
public interface Solution {
  /** Receives the words of a {@link Solution}. */
  @FunctionalInterface
  interface WordAction {
    /**
     * Takes one word.
     *
     * @param word the word, folded and in lower case
     * @param points what it is worth
     * @param path its best path
     */
    void accept(String word, int points, TilePath path);
  }

  /** Returns the board. */
  Board board();

  /** Returns the words: folded, in lower case, sorted, each once. */
  List<String> words();

  /** Returns the number of words, without spelling them. */
  int wordCount();

  /** Returns the sum of the words' points. */
  int score();

  /**
   * Goes through the words in sorted order, with their points and paths.
   *
   * @param action what to do with each word
   */
  void forEach(WordAction action);

  /** Does the same for the words that pass a test. */
  default void forEach(Predicate<String> wanted, WordAction action) {
    forEach(
        (word, points, path) -> {
          if (wanted.test(word)) {
            action.accept(word, points, path);
          }
        });
  }

  /** Returns whether a word, in any case, is among the words. */
  boolean contains(String word);

  /**
   * Returns the points of one of the words.
   *
   * @throws IllegalArgumentException if it is not among them
   */
  int points(String word);

  /**
   * Returns the best path of one of the words.
   *
   * @throws IllegalArgumentException if it is not among them
   */
  TilePath path(String word);

  /**
   * Goes through all the paths of one of the words.
   *
   * @param word the word, in any case
   * @param action what to do with each path
   * @throws IllegalArgumentException if the word is not among the words
   * @throws WorkLimitException if it has millions of paths, as on a large board of one letter
   */
  void forEachPath(String word, Consumer<TilePath> action);

  /** Returns a summary such as "1,045 words, 3,625 points". */
  @Override
  String toString();
}
