package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solution;
import org.jspecify.annotations.Nullable;

/** The depth-first search for any dictionary: it spells each path, and asks. */
public final class DictionaryWalk extends Walk {
  private final Dictionary dictionary;
  private final @Nullable PrefixDictionary prefixes;
  private final boolean[] closed;
  private final int[] lengths;

  /** Prepares to search one board. */
  public DictionaryWalk(Dictionary dictionary, Folding folding, Board board, SearchRules rules) {
    super(board, folding, rules);
    this.dictionary = dictionary;
    this.prefixes = dictionary instanceof PrefixDictionary pruning ? pruning : null;
    this.closed = new boolean[grid.size()];
    this.lengths = new int[grid.size()];
    for (int place = 0; place < grid.size(); place++) {
      lengths[place] = Letters.count(grid.letters(place));
      closed[place] = lengths[place] == 0;
    }
  }

  /** Returns the board's words. Call it once. */
  public Solution solve() {
    for (int place = 0; place < grid.size(); place++) {
      if (!closed[place]) {
        meter.beginCell();
        enter(place, "", 0, 0);
      }
    }
    return solution();
  }

  private void enter(int place, String before, int lengthBefore, int depth) {
    int length = lengthBefore + lengths[place];
    if (length > rules.maxLength()) {
      return;
    }
    String text = before.concat(grid.letters(place));
    if (prefixes != null && !prefixes.hasPrefix(text)) {
      return;
    }
    if (length > Letters.MAX_WORD) {
      throw new WorkLimitException(
          "the search went past "
              + Letters.MAX_WORD
              + " letters, the longest that a word may be; lower the maximum length");
    }
    meter.step();
    path[depth] = place;
    if (length >= rules.minLength() && dictionary.contains(text)) {
      add(text, depth + 1);
    }
    closed[place] = true;
    for (int step : grid.steps()) {
      if (!closed[place + step]) {
        enter(place + step, text, length, depth + 1);
      }
    }
    closed[place] = false;
  }
}
