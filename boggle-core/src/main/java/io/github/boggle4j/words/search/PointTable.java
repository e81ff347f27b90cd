package io.github.boggle4j.words.search;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.trie.Speller;
import io.github.boggle4j.internal.trie.Trie;
import org.jspecify.annotations.Nullable;

/**
 * The points of every word under a built-in scorer, so that a board is scored without its paths.
 * They go by length, or by rank if letters have values. A table by rank takes as long to fill as
 * scoring a few thousand boards without it, so a solver that scores only a few never builds it.
 */
final class PointTable {
  private static final int WORDS_PER_BOARD_WAITED = 32;

  final boolean isByRank;
  private final Trie trie;
  private final SearchRules rules;

  /** Counted without a lock: a lost count only delays the table. */
  private int boardsToWait;

  private volatile int @Nullable [] table;

  PointTable(Trie trie, SearchRules rules) {
    this.isByRank = rules.scoring().letters != null;
    this.trie = trie;
    this.rules = rules;
    this.boardsToWait = isByRank ? trie.size() / WORDS_PER_BOARD_WAITED : 0;
  }

  /** Counts one board, and returns the table if there can be one and it is worth having by now. */
  int @Nullable [] forNextBoard() {
    if (boardsToWait >= 0 && boardsToWait-- == 0 && !rules.scoring().needsWords) {
      table = build(rules.scoring());
    }
    return table;
  }

  private int @Nullable [] build(ScoreTables scoring) {
    int[] points = new int[(isByRank ? trie.size() : Letters.MAX_WORD) + 1];
    Speller speller = new Speller(trie);
    try {
      for (int key = 1; key < points.length; key++) {
        if (rules.counts(isByRank ? trie.length(key) : key)) {
          points[key] =
              isByRank ? scoring.scorer.points(speller.word(key)) : scoring.points(key, 0, 1);
        }
      }
      return points;
    } catch (ArithmeticException overflow) {
      return null; // Without a table, only boards that hold the overflowing word fail.
    }
  }
}
