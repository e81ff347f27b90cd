package io.github.boggle4j.game;

import static io.github.boggle4j.internal.platform.Lists.toUnmodifiableList;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.internal.letters.Letters;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Counts of the words still to find, which give none away.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Hints {
  private final List<ScoredWord> left;
  private final Answers answers;
  private final SortedMap<Integer, Integer> byLength = new TreeMap<>();

  Hints(List<ScoredWord> left, Answers answers) {
    this.left = left;
    this.answers = answers;
    for (ScoredWord word : left) {
      byLength.merge(Letters.count(word.word()), 1, Integer::sum);
    }
  }

  /** Returns the number of words left. */
  public int wordsLeft() {
    return left.size();
  }

  /**
   * Returns how many are left of each length in letters, shortest first. Lengths with none are
   * absent.
   */
  public SortedMap<Integer, Integer> byLength() {
    return Collections.unmodifiableSortedMap(byLength);
  }

  /**
   * Returns how many of the words left can start on a cell. A word counts for every cell on which
   * one of its paths starts.
   *
   * @throws WorkLimitException if a word has millions of paths, as on a large board of one letter
   */
  public int startingAt(Cell cell) {
    return wordsWhose(footprint -> footprint.starts().contains(cell)).size();
  }

  /**
   * Returns how many of the words left have a path through a cell. At 0 the tile is of no more use.
   *
   * @throws WorkLimitException if a word has millions of paths, as on a large board of one letter
   */
  public int using(Cell cell) {
    return wordsUsing(cell).size();
  }

  List<ScoredWord> wordsUsing(Cell cell) {
    return wordsWhose(footprint -> footprint.uses().contains(cell));
  }

  private List<ScoredWord> wordsWhose(Predicate<Answers.Footprint> test) {
    return left.stream()
        .filter(word -> test.test(answers.footprint(word.word())))
        .collect(toUnmodifiableList());
  }

  @Override
  public String toString() {
    return Letters.plural(wordsLeft(), "word") + " left, by length " + byLength;
  }
}
