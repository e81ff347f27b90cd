package io.github.boggle4j.score.internal;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.TilePath;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the best of the paths of one word that it is offered; of equals, the first. */
public final class BestPath implements Consumer<TilePath> {
  private final String word;
  private final BoardScorer scorer;
  private @Nullable TilePath path;
  private int points;

  /** Starts with no path. */
  public BestPath(String word, BoardScorer scorer) {
    this.word = word;
    this.scorer = scorer;
  }

  @Override
  public void accept(TilePath offered) {
    int offeredPoints = scorer.points(word, offered);
    if (path == null || offeredPoints > points) {
      path = offered;
      points = offeredPoints;
    }
  }

  /** Returns the word. */
  public String word() {
    return word;
  }

  /** Returns the best path, once one has been offered. */
  public TilePath path() {
    return requireNonNull(path);
  }

  /** Returns the points of the best path. */
  public int points() {
    return points;
  }
}
