package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.internal.Additions;
import io.github.boggle4j.language.Language;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;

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
  private static final int DAYS_TO_LOOK_BACK = 366;

  private final LocalDate date;
  private final DailyRules rules;
  private final Board board;

  private DailyPuzzle(LocalDate date, DailyRules rules) {
    this.date = date;
    this.rules = rules;
    this.board = rules.board(date);
  }

  /** Does {@link #of(LocalDate, GameMode, Language)} for English. */
  public static DailyPuzzle of(LocalDate date, GameMode mode) {
    return new DailyPuzzle(date, new DailyRules(DailyName.remove(mode), Additions.ENGLISH));
  }

  /**
   * Returns the puzzle of a date in a language.
   *
   * @param date the day; you decide whose midnight starts it
   * @param mode the rules. Each mode has its own boards, and a puzzle's {@link #mode} gives the
   *     same as its {@link #baseMode}. The standard modes' dice give way to the language's own
   * @param language the language, which has its own boards too
   * @return the puzzle
   */
  public static DailyPuzzle of(LocalDate date, GameMode mode, Language language) {
    GameMode base = LanguageDice.apply(DailyName.remove(mode), language);
    return new DailyPuzzle(date, new DailyRules(base, language.id()));
  }

  /** Does {@link #recognise(GameMode, Board, LocalDate, String)} for English. */
  public static Optional<DailyPuzzle> recognise(GameMode mode, Board board, LocalDate latest) {
    return recognise(mode, board, latest, Additions.ENGLISH);
  }

  /**
   * Returns the puzzle that a saved round was played on.
   *
   * @param mode the round's mode, which is the puzzle's {@link #mode}
   * @param board the round's board
   * @param latest today, or any later day up to a year after the puzzle's
   * @param languageId the id of the round's language, which need not be installed
   * @return the puzzle, or nothing for any other board
   */
  public static Optional<DailyPuzzle> recognise(
      GameMode mode, Board board, LocalDate latest, String languageId) {
    if (!DailyName.isDaily(mode)) {
      return Optional.empty();
    }
    DailyRules rules = new DailyRules(DailyName.remove(mode), languageId);
    return IntStream.rangeClosed(0, DAYS_TO_LOOK_BACK)
        .mapToObj(latest::minusDays)
        .filter(rules.datesOf(board))
        .findFirst()
        .map(date -> new DailyPuzzle(date, rules));
  }

  /** Returns the mode that the puzzle was asked for, with the dice that rolled it. */
  public GameMode baseMode() {
    return rules.mode();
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
   * which has its own best score.
   */
  public GameMode mode() {
    return DailyName.add(rules.mode());
  }

  /**
   * Returns a few lines of English for a player to pass on. They give away no word and no tile.
   *
   * @param result the player's result on this puzzle
   * @return the date, a bar of squares, and the counts of points and words
   */
  public String summary(RoundResult result) {
    return figures(result).toString();
  }

  /**
   * Returns the figures of the {@link #summary}, to word in your own way.
   *
   * @param result the player's result on this puzzle
   * @return the figures
   */
  public DailySummary figures(RoundResult result) {
    String language = rules.isEnglish() ? "" : ", " + rules.languageId();
    return new DailySummary(
        "Daily Boggle " + date + " (" + rules.mode().name() + language + ")", result);
  }

  @Override
  public String toString() {
    return date + " " + rules.mode() + ": " + board;
  }
}
