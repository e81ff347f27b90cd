package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.internal.daily.DailyRules;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.language.Language;
import java.time.LocalDate;
import java.util.Locale;

/**
 * The board of the day. A date, a mode and a language give the same board on every machine, in
 * every time zone and in every release. Fixed letter rules choose it, so a correction of the word
 * list cannot change it.
 *
 * <pre>{@code
 * DailyPuzzle daily = DailyPuzzle.of(LocalDate.now(zone), GameMode.CLASSIC, french);
 * Round round = Round.start(Challenge.of(daily.mode(), daily.board(), french));
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class DailyPuzzle {

  private final LocalDate date;
  private final DailyRules rules;
  private final Board board;

  private DailyPuzzle(LocalDate date, DailyRules rules) {
    this.date = date;
    this.rules = rules;
    this.board = rules.board(date);
  }

  /**
   * Returns the puzzle of a date in a language.
   *
   * @param date the day; you decide whose midnight starts it
   * @param mode the rules. Each mode has its own boards, and a puzzle's {@link #mode} gives the
   *     same as the one that it came from. The dice are those of {@link GameMode#withDiceOf}
   * @param language the language, which has its own boards too
   * @return the puzzle
   */
  public static DailyPuzzle of(LocalDate date, GameMode mode, Language language) {
    return new DailyPuzzle(date, new DailyRules(mode.withDiceOf(language), language.id()));
  }

  /** Returns the date. */
  public LocalDate date() {
    return date;
  }

  /** Returns the board, with the mode's premiums and its rule for diagonals. */
  public Board board() {
    return board;
  }

  /**
   * Returns the mode to play it in: the same rules under a name such as {@code daily-classic},
   * which has its own best score. It carries the date into saves and share codes.
   */
  public GameMode mode() {
    return rules.modeOn(date);
  }

  /**
   * Returns a few lines of English for a player to pass on. They give away no word and no tile.
   *
   * @param result the player's result on this puzzle
   * @return the date, a bar of squares, and the counts of points and words
   * @throws IllegalArgumentException if the result is of another board, language, scorer or minimum
   *     length
   */
  public String summary(RoundResult result) {
    DailySummary day = figures(result);
    String language = rules.isEnglish() ? "" : ", " + rules.languageId();
    // The maximum has no bonus points in it, so they stand apart.
    return String.format(
        Locale.ROOT,
        "Daily Boggle %s (%s%s)\n%s\n%d of %s, %d of %s%s",
        date,
        rules.mode().name(),
        language,
        day.bar(),
        day.score() - day.bonusPoints(),
        Letters.plural(day.maximum(), "point"),
        day.wordsFound(),
        Letters.plural(day.wordCount(), "word"),
        day.bonusPoints() == 0 ? "" : ", and " + Letters.plural(day.bonusPoints(), "bonus point"));
  }

  /**
   * Returns the figures of the {@link #summary}, to word in your own way.
   *
   * @param result the player's result on this puzzle
   * @return the figures
   * @throws IllegalArgumentException if the result is of another board, language, scorer or minimum
   *     length
   */
  public DailySummary figures(RoundResult result) {
    Challenge played = result.challenge();
    if (!played.board().equals(board)
        || !played.language().id().equals(rules.languageId())
        || !played.mode().scorer().equals(rules.mode().scorer())
        || played.mode().minLength() != rules.mode().minLength()) {
      throw new IllegalArgumentException(
          "the result is of " + played + " in " + played.language() + ", not of the daily " + this);
    }
    int found = result.found().size();
    return new DailySummary(
        result.score(),
        result.bonusPoints(),
        result.maximum(),
        found,
        found + result.missed().size());
  }

  @Override
  public String toString() {
    return date + " " + rules.mode() + ": " + board;
  }
}
