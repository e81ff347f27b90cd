package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.text.internal.Letters;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The board of the day: the same for a date and a mode on every machine, in every time zone and in
 * every release. It is chosen by fixed letter rules, so it does not depend on any dictionary.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class DailyPuzzle {
  private static final int BAR_LENGTH = 10;
  private static final int MAX_NAME_IN_DAILY = 90;
  private static final String PREFIX = "daily-";
  private static final int DAYS_TO_LOOK_BACK = 366;

  private final LocalDate date;
  private final GameMode mode;
  private final Board board;

  private DailyPuzzle(LocalDate date, GameMode mode) {
    this.date = date;
    this.mode = mode;
    this.board = DailyRules.board(date, mode);
  }

  /**
   * Returns the puzzle of a date. The caller decides whose midnight starts the day. Each mode has
   * its own boards, and a puzzle's {@link #mode} gives the same as its {@link #baseMode}.
   */
  public static DailyPuzzle of(LocalDate date, GameMode mode) {
    return new DailyPuzzle(
        date, isDaily(mode) ? mode.withName(mode.name().substring(PREFIX.length())) : mode);
  }

  private static boolean isDaily(GameMode mode) {
    return mode.name().startsWith(PREFIX) && !mode.name().substring(PREFIX.length()).isBlank();
  }

  /**
   * Returns the puzzle that a saved round was played on, if it is one from the year up to a date.
   * It takes the round's {@link #mode} and board.
   */
  public static Optional<DailyPuzzle> recognise(GameMode mode, Board board, LocalDate latest) {
    if (!isDaily(mode)) {
      return Optional.empty();
    }
    return IntStream.rangeClosed(0, DAYS_TO_LOOK_BACK)
        .mapToObj(daysAgo -> of(latest.minusDays(daysAgo), mode))
        .filter(puzzle -> puzzle.board.equals(board))
        .findFirst();
  }

  /** Returns the mode that the puzzle was asked for. */
  public GameMode baseMode() {
    return mode;
  }

  /** Returns the date. */
  public LocalDate date() {
    return date;
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /**
   * Returns the mode to play it in: the same rules under a name such as {@code daily-classic},
   * which has its own best score.
   */
  public GameMode mode() {
    return mode.withName(
        PREFIX + mode.name().substring(0, Math.min(mode.name().length(), MAX_NAME_IN_DAILY)));
  }

  /**
   * Returns a few lines about a result for a player to pass on. They give away no word and no tile.
   */
  public String summary(RoundResult result) {
    int words = result.found().size() + result.missed().size();
    long share =
        result.maximum() <= 0
            ? 0
            : Math.round(Math.ceil((double) BAR_LENGTH * result.score() / result.maximum()));
    int filled = (int) Math.max(0, Math.min(BAR_LENGTH, share));
    return "Daily Boggle "
        + date
        + " ("
        + mode.name()
        + ")\n"
        + "🟩".repeat(filled)
        + "⬜".repeat(BAR_LENGTH - filled)
        + "\n"
        + result
        + ", "
        + result.found().size()
        + " of "
        + Letters.plural(words, "word");
  }

  @Override
  public String toString() {
    return date + " " + mode + ": " + board;
  }
}
