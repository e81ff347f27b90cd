package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.score.table.Points;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.pack.WordsAccess;
import io.github.boggle4j.words.search.Findings;
import io.github.boggle4j.words.search.PassedWords;
import java.util.AbstractList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The words to find in a challenge. Immutable to its callers, and safe to share between threads.
 */
final class Answers {
  final Solution solution;
  final List<ScoredWord> words;
  final int maximum;

  private final Predicate<String> isToBeFound;
  private volatile @Nullable Map<String, Footprint> footprints;

  /** The cells on which any of a word's paths starts, and those that any of them uses. */
  record Footprint(Set<Cell> starts, Set<Cell> uses) {}

  Answers(Solution solution, Predicate<String> isToBeFound, PassedWords passed) {
    Findings found = WordsAccess.get().findings(solution);
    List<String> spelled = found.words();
    int[] listed = new int[spelled.size()];
    int size = 0;
    long points = solution.score();
    for (int index = 0; index < listed.length; index++) {
      if (passed.contains(found.id(index))) {
        listed[size++] = index;
      } else if (isToBeFound.test(spelled.get(index))) {
        passed.add(found.id(index));
        listed[size++] = index;
      } else {
        points -= found.points(index);
      }
    }
    this.solution = solution;
    this.isToBeFound = isToBeFound;
    this.words = new Listed(found, listed, size);
    this.maximum = Points.toInt(points);
  }

  boolean lists(String word) {
    return solution.contains(word) && isToBeFound.test(word);
  }

  /** Only hints need all paths, so they are traced when the first is asked for. */
  Footprint footprint(String word) {
    Map<String, Footprint> known = footprints;
    if (known == null) {
      known =
          words.stream().map(ScoredWord::word).collect(Collectors.toMap(each -> each, this::trace));
      footprints = known;
    }
    return requireNonNull(known.get(word));
  }

  private Footprint trace(String word) {
    Footprint footprint = new Footprint(new HashSet<>(), new HashSet<>());
    solution.forEachPath(
        word,
        path -> {
          footprint.starts().add(path.cells().get(0));
          footprint.uses().addAll(path.cells());
        });
    return footprint;
  }

  /** Makes each word as it is read, which is faster than storing a thousand with their paths. */
  private static final class Listed extends AbstractList<ScoredWord> implements RandomAccess {
    private final Findings found;
    private final List<String> spelled;
    private final int[] indexes;
    private final int size;

    Listed(Findings found, int[] indexes, int size) {
      this.found = found;
      this.spelled = found.words();
      this.indexes = indexes;
      this.size = size;
    }

    @Override
    public ScoredWord get(int position) {
      int index = indexes[Objects.checkIndex(position, size)];
      return new ScoredWord(spelled.get(index), found.points(index), found.path(index));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
