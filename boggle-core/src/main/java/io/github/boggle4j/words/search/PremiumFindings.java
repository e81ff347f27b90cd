package io.github.boggle4j.words.search;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.internal.BestPath;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The words of a board with premiums, each with the best of its paths. */
final class PremiumFindings implements Findings {
  private final List<BestPath> best;
  private final List<String> words;

  /** Takes the words in sorted order. */
  PremiumFindings(List<BestPath> best) {
    String[] spelled = new String[best.size()];
    Arrays.setAll(spelled, index -> best.get(index).word());
    this.best = best;
    this.words = Collections.unmodifiableList(Arrays.asList(spelled));
  }

  @Override
  public int size() {
    return best.size();
  }

  @Override
  public List<String> words() {
    return words;
  }

  @Override
  public TilePath path(int index) {
    return best.get(index).path();
  }

  @Override
  public int points(int index) {
    return best.get(index).points();
  }
}
