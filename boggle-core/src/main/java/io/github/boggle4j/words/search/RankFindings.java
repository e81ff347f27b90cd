package io.github.boggle4j.words.search;

import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.trie.ExcludedRanks;
import io.github.boggle4j.internal.trie.Speller;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a search over a trie finds: ranks, which become words on demand. */
abstract class RankFindings extends Findings {
  private static final BitSet NO_RANKS = new BitSet();

  final Trie trie;

  // A subclass's constructor fills these.
  final int[] ranks;
  final int[] points;

  /** Threads may race to fill this. It is safe to publish so, as the list's field is final. */
  private @Nullable List<String> words;

  RankFindings(Trie trie, BoardScorer scorer, int[] ranks) {
    super(scorer);
    this.trie = trie;
    this.ranks = ranks;
    this.points = new int[ranks.length];
  }

  /**
   * Spells the word at an index, for one thread. A JVM's first lambda would cost several solves.
   */
  class Spelling implements IntFunction<String> {
    private @Nullable Speller speller;

    @Override
    public String apply(int index) {
      if (speller == null) {
        speller = new Speller(trie);
      }
      return speller.word(ranks[index]);
    }
  }

  Spelling newSpelling() {
    return new Spelling();
  }

  @Override
  final int pointsAt(int index) {
    return points[index];
  }

  @Override
  public final int wordCount() {
    return ranks.length;
  }

  @Override
  public final void forEach(WordAction action) {
    forEachExcept(NO_RANKS, action);
  }

  @Override
  public final void forEach(Predicate<String> wanted, WordAction action) {
    if (wanted instanceof ExcludedRanks excluded && excluded.trie().equals(trie)) {
      forEachExcept(excluded.ranks(), action);
    } else {
      super.forEach(wanted, action);
    }
  }

  private void forEachExcept(BitSet skipped, WordAction action) {
    Spelling spelling = newSpelling();
    for (int index = 0; index < ranks.length; index++) {
      if (!skipped.get(ranks[index])) {
        give(spelling.apply(index), index, action);
      }
    }
  }

  @Override
  public final List<String> words() {
    List<String> known = words;
    if (known == null) {
      String[] spelled = new String[ranks.length];
      Arrays.setAll(spelled, newSpelling());
      known = Collections.unmodifiableList(Arrays.asList(spelled));
      words = known;
    }
    return known;
  }
}
