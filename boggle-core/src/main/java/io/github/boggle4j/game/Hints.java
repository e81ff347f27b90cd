package io.github.boggle4j.game;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.text.internal.Letters;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Counts of the words still to find, which give none away.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Hints {
  private final int wordsLeft;
  private final SortedMap<Integer, Integer> byLength = new TreeMap<>();
  private final SortedMap<Cell, Integer> byStart =
      new TreeMap<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));

  Hints(List<ScoredWord> left) {
    wordsLeft = left.size();
    for (ScoredWord word : left) {
      byLength.merge(Letters.count(word.word()), 1, Integer::sum);
      byStart.merge(word.path().cells().get(0), 1, Integer::sum);
    }
  }

  /** Returns the number of words left. */
  public int wordsLeft() {
    return wordsLeft;
  }

  /**
   * Returns how many are left of each length in letters, shortest first. Lengths with none are
   * absent.
   */
  public SortedMap<Integer, Integer> byLength() {
    return Collections.unmodifiableSortedMap(byLength);
  }

  /**
   * Returns how many start on each cell. A word that can start on several counts for one of them;
   * cells with none are absent.
   */
  public Map<Cell, Integer> byStartingCell() {
    return Collections.unmodifiableMap(byStart);
  }

  @Override
  public String toString() {
    return Letters.plural(wordsLeft, "word") + " left, by length " + byLength;
  }
}
