package io.github.boggle4j.words.search;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.internal.BestPath;
import io.github.boggle4j.score.internal.BoardScorer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The words of a board with premiums, each with the best of its paths. */
final class PremiumFindings implements Findings {
  private final Findings found;
  private final BestPath[] best;

  private PremiumFindings(Findings found, BestPath[] best) {
    this.found = found;
    this.best = best;
  }

  /** Compares all paths of each word. */
  static Findings of(Findings found) {
    BestPath[] best = new BestPath[found.size()];
    for (int index = 0; index < best.length; index++) {
      best[index] = new BestPath(found.words().get(index), found.scorer());
      found.forEachPath(index, best[index]);
    }
    return new PremiumFindings(found, best);
  }

  /** Takes the paths that a search has already compared. */
  static Findings of(Findings found, Map<String, BestPath> best) {
    return new PremiumFindings(
        found, found.words().stream().map(best::get).toArray(BestPath[]::new));
  }

  @Override
  public int size() {
    return best.length;
  }

  @Override
  public List<String> words() {
    return found.words();
  }

  @Override
  public TilePath path(int index) {
    return best[index].path();
  }

  @Override
  public int points(int index) {
    return best[index].points();
  }

  @Override
  public void forEachPath(int index, Consumer<TilePath> action) {
    found.forEachPath(index, action);
  }

  @Override
  public BoardScorer scorer() {
    return found.scorer();
  }
}
