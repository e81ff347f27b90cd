package io.github.boggle4j.puzzle.designer;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.internal.grid.Coverage;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.seeds.SeededRandom;
import io.github.boggle4j.language.internal.PackLanguage;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordListReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Judges all of a board but its given words: hidden words, the count of words, and dead tiles. */
final class Judge {
  private static final int SHORTEST_HIDDEN = 3;
  private static final double HIDDEN_COST = 0.7;

  /** The cost of twice, or half, as many words as were asked for. */
  private static final double DOUBLING_COST = 7;

  private static final double TWIN_COST = 0.3;
  private static final double RICHNESS_GAIN = 4;

  private final Request request;
  private final Draft draft;

  /** Counts the hidden words that can be avoided; null if there are none. */
  private final @Nullable Solver hidden;

  Judge(Request request, Draft draft) {
    this.draft = draft;
    this.request = request;
    Set<String> given = request.words.keySet();
    Predicate<String> isWithinGiven = WordTiles.within(given);
    List<String> avoided =
        request.allowsHidden
            ? List.of()
            : ((PackLanguage) request.language)
                .hiddenWords().stream()
                    .filter(
                        word -> Letters.count(word) >= SHORTEST_HIDDEN && !isWithinGiven.test(word))
                    .collect(toList());
    WordListReader reader = WordListReader.standard().withFolding(request.language.folding());
    this.hidden =
        avoided.isEmpty()
            ? null
            : Solver.of(TrieDictionary.of(reader.of(avoided))).withScorer(Scorer.onePerWord());
  }

  double hiddenCost() {
    return hidden == null ? 0 : HIDDEN_COST * hidden.score(draft.board());
  }

  /** Returns a cell of one of the hidden words on the draft, or any cell if there are none. */
  int cellOfHiddenWord(SeededRandom random) {
    Solution found = hidden == null ? null : hidden.solve(draft.board());
    return found == null || found.wordCount() == 0
        ? random.nextInt(draft.tiles.length)
        : draft.numberOf(random.pick(found.path(random.pick(found.words())).cells()));
  }

  /** Equal tiles side by side look poor. Common words look good, unless their number is given. */
  double dullness(List<ScoredWord> words) {
    int twins = 0;
    for (int cell = 0; cell < draft.tiles.length; cell++) {
      for (int other : draft.neighbours[cell]) {
        twins += other < cell && draft.tiles[other] == draft.tiles[cell] ? 1 : 0;
      }
    }
    long common =
        request.wordCount != null
            ? 0
            : words.stream().map(ScoredWord::word).filter(request.language::isCommon).count();
    return TWIN_COST * twins - RICHNESS_GAIN * StrictMath.log(common + 1.0);
  }

  List<ScoredWord> wordsToFind(Board board) {
    return Challenge.of(request.mode, board, request.language).words();
  }

  /** Returns the cost of a wrong count and of dead tiles. It may stop counting above a limit. */
  double wordsCost(List<ScoredWord> words, double limit) {
    double cost = 0;
    int count = words.size();
    int nearest = nearestCount(count);
    if (nearest != count) {
      cost =
          0.1
              + DOUBLING_COST
                  * Math.abs(StrictMath.log((count + 1.0) / (nearest + 1.0)))
                  / StrictMath.log(2);
    }
    return cost > limit ? cost : cost + deadTiles(draft.board(), words, (int) (limit - cost + 1));
  }

  private int nearestCount(int count) {
    Request.Range range = request.wordCount;
    return range == null ? count : Math.max(range.min(), Math.min(range.max(), count));
  }

  private int deadTiles(Board board, List<ScoredWord> words, int most) {
    if (!request.noDeadTile) {
      return 0;
    }
    Map<String, TilePath> paths = new LinkedHashMap<>();
    words.forEach(word -> paths.put(word.word(), word.path()));
    return Coverage.deadTiles(board, request.language.folding(), paths, most);
  }

  /** Says what is wrong, without naming a hidden word. */
  List<String> faults(Board board) {
    List<String> faults = new ArrayList<>();
    List<ScoredWord> words = wordsToFind(board);
    int hiddenWords = hidden == null ? 0 : hidden.score(board);
    int deadTiles = deadTiles(board, words, Integer.MAX_VALUE);
    if (hiddenWords > 0) {
      faults.add("has " + Letters.plural(hiddenWords, "hidden word"));
    }
    if (nearestCount(words.size()) != words.size()) {
      faults.add("has " + Letters.plural(words.size(), "word") + " to find");
    }
    if (deadTiles > 0) {
      faults.add("has " + Letters.plural(deadTiles, "dead tile"));
    }
    return faults;
  }
}
