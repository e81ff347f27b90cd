package io.github.boggle4j.words.search;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.internal.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What the recursive searches find: each word with the path on which it was first met. */
final class PathFindings implements Findings {
  private final Grid grid;
  private final Map<String, int[]> places;
  private final List<String> words;

  PathFindings(Grid grid, Map<String, int[]> places) {
    this.grid = grid;
    this.places = places;
    String[] sorted = places.keySet().toArray(new String[0]);
    Arrays.sort(sorted);
    this.words = Collections.unmodifiableList(Arrays.asList(sorted));
  }

  @Override
  public int size() {
    return words.size();
  }

  @Override
  public List<String> words() {
    return words;
  }

  @Override
  public long points(SearchRules rules) {
    return rules.sum(words);
  }

  @Override
  public TilePath path(String word) {
    int[] path = requireNonNull(places.get(word));
    return TilePath.of(grid.board(), grid.cells(path, path.length));
  }
}
