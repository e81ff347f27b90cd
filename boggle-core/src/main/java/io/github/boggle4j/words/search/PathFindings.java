package io.github.boggle4j.words.search;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.internal.Grid;
import io.github.boggle4j.score.internal.BoardScorer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What the recursive searches find: each word with the path on which it was first met. */
final class PathFindings implements Findings {
  private final Grid grid;
  private final Map<String, int[]> places;
  private final List<String> words;
  private final BoardScorer scorer;

  PathFindings(Grid grid, Map<String, int[]> places, BoardScorer scorer) {
    this.grid = grid;
    this.scorer = scorer;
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
  public int points(int index) {
    return scorer.points(words.get(index), () -> path(index));
  }

  @Override
  public TilePath path(int index) {
    int[] path = requireNonNull(places.get(words.get(index)));
    return TilePath.of(grid.board(), grid.cells(path, path.length));
  }
}
