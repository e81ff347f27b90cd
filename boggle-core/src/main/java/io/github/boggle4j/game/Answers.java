package io.github.boggle4j.game;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.words.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * The words to find in a challenge. Immutable to its callers, and safe to share between threads.
 */
final class Answers {
  final Solution solution;
  final List<ScoredWord> words;
  final int maximum;

  private final Predicate<String> isToBeFound;
  private final Map<String, Footprint> footprints = new ConcurrentHashMap<>();

  /** The cells on which any of a word's paths starts, and those that any of them uses. */
  record Footprint(Set<Cell> starts, Set<Cell> uses) {}

  Answers(Solution solution, Predicate<String> isToBeFound) {
    List<ScoredWord> listed = new ArrayList<>(solution.wordCount());
    solution.forEach(
        isToBeFound, (word, points, path) -> listed.add(new ScoredWord(word, points, path)));
    this.solution = solution;
    this.isToBeFound = isToBeFound;
    this.words = Collections.unmodifiableList(listed);
    this.maximum =
        listed.size() == solution.wordCount() ? solution.score() : ScoredWord.total(listed);
  }

  boolean lists(String word) {
    return solution.contains(word) && isToBeFound.test(word);
  }

  /** Only hints need all of a word's paths, so they are traced when they are first asked for. */
  Footprint footprint(String word) {
    return footprints.computeIfAbsent(word, this::trace);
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
}
