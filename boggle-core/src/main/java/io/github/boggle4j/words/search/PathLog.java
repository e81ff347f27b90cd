package io.github.boggle4j.words.search;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.internal.Grid;
import io.github.boggle4j.score.internal.BestPath;
import io.github.boggle4j.score.internal.BoardScorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Collects the words that a recursive search meets, with their paths. */
final class PathLog {
  private final Grid grid;
  private final BoardScorer scorer;
  private final Map<String, int[]> firstPaths = new HashMap<>();
  private final Map<String, BestPath> bestPaths = new TreeMap<>();

  PathLog(Grid grid, SearchRules rules) {
    this.grid = grid;
    this.scorer = new BoardScorer(rules.scorer(), grid.board(), grid.folding());
  }

  /** Takes a word, and the first so many places of an array as its path. */
  void add(String word, int[] places, int tiles) {

    if (grid.board().hasPremiums()) {
      bestPaths
          .computeIfAbsent(word, unused -> new BestPath(word, scorer))
          .accept(TilePath.of(grid.board(), grid.cells(places, tiles)));
    } else if (!firstPaths.containsKey(word)) {
      firstPaths.put(word, Arrays.copyOf(places, tiles));
    }
  }

  Findings findings() {
    return grid.board().hasPremiums()
        ? new PremiumFindings(new ArrayList<>(bestPaths.values()))
        : new PathFindings(grid, firstPaths, scorer);
  }
}
