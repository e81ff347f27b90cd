package io.github.boggle4j.words.search;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.scoring.LengthTable;
import io.github.boggle4j.internal.scoring.LetterValues;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.internal.scoring.WithBonus;
import io.github.boggle4j.score.Scorer;
import org.jspecify.annotations.Nullable;

/** A scorer and, unless it needs the words spelled, the same as tables. Immutable. */
final class ScoreTables {
  final Scorer scorer;

  /** Whether the scorer is a function or has theme words, so that the tables do not hold it all. */
  final boolean needsWords;

  final @Nullable LetterValues letters;
  private final long[] byLength = new long[Letters.MAX_WORD + 1];
  private final long[] bonus = new long[Letters.MAX_WORD + 1];

  ScoreTables(Scorer scorer) {
    this.scorer = requireNonNull(scorer, "scorer");
    Scorer base = scorer;
    while (base instanceof WithBonus sum) {
      if (sum.bonus() instanceof LengthTable table) {
        add(table, bonus);
      }
      base = sum.base();
    }
    if (base instanceof LengthTable table) {
      add(table, byLength);
    }
    letters = base instanceof LetterValues values ? values : null;
    needsWords = ScorerText.hasThemeWords(scorer) || ScorerText.isFunction(scorer);
  }

  boolean pathMatters(Board board) {
    return BoardScorer.pathMatters(board, letters != null);
  }

  private static void add(LengthTable table, long[] points) {
    for (int length = 1; length < points.length; length++) {
      points[length] += table.pointsForLength(length);
    }
  }

  /** Returns what a word is worth, given its letters' values and its word premiums. */
  int points(int length, long letterPoints, int wordFactor) {
    return Math.toIntExact((byLength[length] + letterPoints) * wordFactor + bonus[length]);
  }
}
