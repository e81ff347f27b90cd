package io.github.boggle4j.puzzle.generator;

import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.grid.WorkMeter;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Solution;
import java.util.List;

/** Finds out whether every tile lies on some path of some word. */
public final class TileCoverage {
  private final Grid grid;
  private final boolean[] covered;
  private final boolean[] inPath;
  private final WorkMeter meter = new WorkMeter(WorkMeter.DEFAULT_LIMIT);

  private TileCoverage(Grid grid) {
    this.grid = grid;
    this.covered = new boolean[grid.size()];
    this.inPath = new boolean[grid.size()];
  }

  public static boolean isComplete(Solution solution, Folding folding) {
    return new TileCoverage(new Grid(solution.board(), folding)).coversAll(solution.words());
  }

  private boolean coversAll(List<String> words) {
    for (int place = 0; place < grid.size(); place++) {
      if (!grid.letters(place).isEmpty() && !cover(place, words)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Tries each word from each spot where it has this tile's letters: backwards to its start, then
   * on to its end.
   */
  private boolean cover(int place, List<String> words) {
    meter.beginCell();
    String tile = grid.letters(place);
    for (int i = 0; i < words.size() && !covered[place]; i++) {
      String word = words.get(i);
      for (int at = word.indexOf(tile);
          at >= 0 && !covered[place];
          at = word.indexOf(tile, at + 1)) {
        inPath[place] = true;
        covered[place] = extend(word, place, at, place, at + tile.length());
        inPath[place] = false;
      }
    }
    return covered[place];
  }

  /** Completes a path that spells a stretch of a word, and covers the cells that it adds. */
  private boolean extend(String word, int head, int from, int tail, int to) {
    if (from == 0 && to == word.length()) {
      return true;
    }
    meter.step();
    boolean backwards = from > 0;
    for (int step : grid.steps()) {
      int next = (backwards ? head : tail) + step;
      String tile = grid.letters(next);
      int start = backwards ? from - tile.length() : to;
      if (!tile.isEmpty() && !inPath[next] && start >= 0 && word.startsWith(tile, start)) {
        inPath[next] = true;
        boolean complete =
            backwards
                ? extend(word, next, start, tail, to)
                : extend(word, head, 0, next, to + tile.length());
        inPath[next] = false;
        if (complete) {
          covered[next] = true;
          return true;
        }
      }
    }
    return false;
  }
}
