package io.github.boggle4j.words.search;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.grid.WorkMeter;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What the two recursive searches share: the path so far, and the words that were met, each on its
 * first path or a better one. Nothing here uses a lambda or a stream, since a JVM's first ones take
 * ten times as long as a solve.
 */
abstract class Walk {
  final Grid grid;
  final SearchRules rules;
  final WorkMeter meter;

  /** The places of the tiles so far. */
  final int[] path = new int[Letters.MAX_WORD + 1];

  private final BoardScorer scorer;
  private final Map<String, Found> best = new HashMap<>();

  Walk(Board board, Folding folding, SearchRules rules) {
    this.grid = new Grid(board, folding);
    this.rules = rules;
    this.meter = new WorkMeter(rules.workLimit());
    this.scorer = new BoardScorer(rules.scoring().scorer, board, folding);
  }

  /** Records the word that the first {@code tiles} entries of the path spell. */
  final void add(String word, int tiles) {
    Found earlier = best.get(word);
    if (earlier == null || grid.board().hasPremiums()) {
      Found found = new Found(grid, Arrays.copyOf(path, tiles), word, scorer);
      best.put(word, earlier == null || found.points > earlier.points ? found : earlier);
    }
  }

  final Solution solution() {
    return new Sorted(grid, best);
  }

  private static final class Found implements Supplier<TilePath> {
    private final Grid grid;
    private final int[] places;
    final int points;

    Found(Grid grid, int[] places, String word, BoardScorer scorer) {
      this.grid = grid;
      this.places = places;
      this.points = scorer.points(word, this);
    }

    @Override
    public TilePath get() {
      return TilePath.of(grid.board(), grid.cells(places, places.length));
    }
  }

  private static final class Sorted extends Findings {
    private final List<String> words;
    private final List<Found> found = new ArrayList<>();
    private final int score;

    Sorted(Grid grid, Map<String, Found> best) {
      super(grid.board(), grid.folding());
      List<String> sorted = new ArrayList<>(best.keySet());
      Collections.sort(sorted);
      words = Collections.unmodifiableList(sorted);
      long total = 0;
      for (String word : words) {
        Found each = requireNonNull(best.get(word));
        found.add(each);
        total += each.points;
      }
      score = Math.toIntExact(total);
    }

    @Override
    public List<String> words() {
      return words;
    }

    @Override
    public int wordCount() {
      return words.size();
    }

    @Override
    public int score() {
      return score;
    }

    @Override
    int pointsAt(int index) {
      return found.get(index).points;
    }

    @Override
    TilePath pathAt(int index) {
      return found.get(index).get();
    }
  }
}
