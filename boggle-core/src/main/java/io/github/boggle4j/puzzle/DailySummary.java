package io.github.boggle4j.puzzle;

import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.text.internal.Letters;
import java.util.Collections;

/**
 * The figures of a daily's result, for a game that words them itself. They give away no word and no
 * tile.
 *
 * <pre>{@code
 * DailySummary day = daily.figures(round.result());
 * String text = daily.date() + "\n" + day.bar() + "\n" + day.wordsFound() + " mots sur " + day.wordCount();
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class DailySummary {
  private static final int BAR_LENGTH = 10;

  private final String title;
  private final RoundResult result;

  DailySummary(String title, RoundResult result) {
    this.title = title;
    this.result = result;
  }

  /** Returns the points won, bonus words included. */
  public int score() {
    return result.score();
  }

  /** Returns the points of all the words to find. */
  public int maximum() {
    return result.maximum();
  }

  /** Returns how many of the words to find were found. */
  public int wordsFound() {
    return result.found().size();
  }

  /** Returns how many words there were to find. */
  public int wordCount() {
    return wordsFound() + result.missed().size();
  }

  /** Returns ten squares. The green ones show the score in tenths of the maximum, rounded up. */
  public String bar() {
    double tenths = maximum() <= 0 ? 0 : Math.ceil((double) BAR_LENGTH * score() / maximum());
    int filled = (int) Math.max(0, Math.min(BAR_LENGTH, tenths));
    return String.join("", Collections.nCopies(filled, "🟩"))
        + String.join("", Collections.nCopies(BAR_LENGTH - filled, "⬜"));
  }

  /** Returns the summary as three lines of English. */
  @Override
  public String toString() {
    String words = wordsFound() + " of " + Letters.plural(wordCount(), "word");
    // The maximum has no bonus points in it, so they stand apart.
    int bonus = result.bonusPoints();
    String points = (score() - bonus) + " of " + Letters.plural(maximum(), "point");
    String extra = bonus == 0 ? "" : ", and " + Letters.plural(bonus, "bonus point");
    return title + "\n" + bar() + "\n" + points + ", " + words + extra;
  }
}
