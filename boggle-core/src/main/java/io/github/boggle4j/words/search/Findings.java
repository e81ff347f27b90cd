package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.grid.PathFinder;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Solution;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The {@link Solution} of any search, whose words are known by their index in sorted order. */
abstract class Findings implements Solution {
  final Board board;
  final Folding folding;

  /** The index of the last word looked up. It is only a guess at the next, so threads may race. */
  private int lastIndex = -1;

  Findings(Board board, Folding folding) {
    this.board = board;
    this.folding = folding;
  }

  /** Returns a word's best path. */
  abstract TilePath pathAt(int index);

  /** Returns the points of a word along its best path. */
  abstract int pointsAt(int index);

  @Override
  public Board board() {
    return board;
  }

  @Override
  public void forEach(WordAction action) {
    List<String> words = words();
    for (int index = 0; index < words.size(); index++) {
      action.accept(words.get(index), pointsAt(index), pathAt(index));
    }
  }

  @Override
  public boolean contains(String word) {
    return search(word) >= 0;
  }

  @Override
  public int points(String word) {
    return pointsAt(indexOf(word));
  }

  @Override
  public TilePath path(String word) {
    return pathAt(indexOf(word));
  }

  @Override
  public void forEachPath(String word, Consumer<TilePath> action) {
    PathFinder.find(
        new Grid(board, folding),
        words().get(indexOf(word)),
        /* mayEndInsideTile= */ false,
        cells -> {
          action.accept(TilePath.of(board, cells));
          return true;
        });
  }

  private int indexOf(String word) {
    int index = search(word);
    if (index < 0) {
      throw new IllegalArgumentException(Letters.quote(word) + " is not in this solution");
    }
    lastIndex = index;
    return index;
  }

  /** Returns a word's index. It tries the next one first, since most callers ask in order. */
  private int search(String word) {
    List<String> words = words();
    int next = lastIndex + 1;
    if (next < words.size() && words.get(next).equals(word)) {
      return next;
    }
    return Collections.binarySearch(words, folding.fold(word));
  }

  @Override
  public String toString() {
    return Letters.plural(wordCount(), "word") + ", " + Letters.plural(score(), "point");
  }
}
