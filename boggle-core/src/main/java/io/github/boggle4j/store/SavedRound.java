package io.github.boggle4j.store;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Guess;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.score.table.Points;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A round as it was saved: its board, mode, time and guesses. The dictionary is not part of it.
 *
 * <pre>{@code
 * String row = SavedRound.of(round).toText();
 * Round again = SavedRound.parse(row).restore(challenge, Ticker.system(), ToneListener.silent());
 * again.resume();
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class SavedRound {
  static final RowText.Format FORMAT = new RowText.Format("round", 2);

  private final SavedGame game;
  private final List<Guess> guesses;
  private final OptionalInt score;

  private SavedRound(SavedGame game, List<Guess> guesses, OptionalInt score) {
    this.game = game;
    this.guesses = guesses;
    this.score = score;
  }

  /**
   * Takes a snapshot of a round, which plays on.
   *
   * @param round the round
   * @return the round as it stands
   */
  public static SavedRound of(Round round) {
    synchronized (round) {
      return new SavedRound(
          SavedGame.of(round.challenge(), round.elapsed(), round.isOver()),
          round.guesses(),
          OptionalInt.of(round.score()));
    }
  }

  /**
   * Reads a saved round.
   *
   * @param text what {@link #toText} or a {@link RoundStore} wrote, in this release or an earlier
   *     one
   * @return the saved round
   * @throws ParseException if the text is damaged or from a newer release; the message says which
   */
  public static SavedRound parse(String text) {
    return RowReader.read(text, FORMAT, SavedRound::read);
  }

  static SavedRound read(RowReader rows) {
    boolean withAdditions = rows.version() > 1;
    SavedGame game = SavedGame.read(rows, withAdditions);
    OptionalInt score =
        withAdditions ? OptionalInt.of(Integer.parseInt(rows.value("score"))) : OptionalInt.empty();
    List<Guess> guesses = new ArrayList<>();
    while (rows.hasNext()) {
      guesses.add(GuessFields.parse(rows.fields("guess", GuessFields.COUNT), game.board()));
    }
    if (!withAdditions && game.usesAdditions()) {
      throw new IllegalArgumentException("version 1 cannot hold this game");
    }
    return new SavedRound(
        game, guesses, withAdditions || game.hasOwnScorer() ? score : total(guesses, game.rules()));
  }

  private static OptionalInt total(List<Guess> guesses, GameMode mode) {
    return OptionalInt.of(
        Points.toInt(
            guesses.stream()
                .filter(guess -> guess.outcome() == Outcome.ACCEPTED)
                .map(Guess::word)
                .distinct()
                .mapToLong(mode.scorer()::points)
                .sum()));
  }

  /** Returns the round as a few lines of text, for a file or a database. */
  public String toText() {
    boolean withAdditions = game.usesAdditions();
    List<List<String>> rows = game.write(withAdditions);
    if (withAdditions) {
      rows.add(List.of("score", Integer.toString(score.getAsInt())));
    }
    guesses.forEach(guess -> rows.add(GuessFields.row(List.of("guess"), guess)));
    return RowText.write(FORMAT, withAdditions ? 2 : 1, rows);
  }

  /** Returns the {@linkplain GameMode#id id} of the mode. */
  public String modeId() {
    return game.modeId();
  }

  /**
   * Returns the mode; or nothing if it scores by a function of your own, which text cannot hold.
   * Find that one by {@link #modeId}.
   */
  public Optional<GameMode> mode() {
    return game.mode();
  }

  /** Returns the board. */
  public Board board() {
    return game.board();
  }

  /** Returns the id of the language; {@code "en"} if the challenge had a bare dictionary. */
  public String languageId() {
    return game.languageId();
  }

  /** Returns the time played, without pauses. */
  public Duration elapsed() {
    return game.elapsed();
  }

  /** Returns whether the round had ended when it was saved. */
  public boolean isOver() {
    return game.over();
  }

  /**
   * Returns the points, bonus words included. Text that scores by a function of your own may lack
   * them; then restore the round.
   */
  public OptionalInt score() {
    return score;
  }

  /**
   * Returns the date of the daily puzzle that the round was played on, if it was.
   *
   * @param latest today, or any later day up to a year after the puzzle's
   * @return the date, or nothing for any other board and for a mode that text cannot hold
   */
  public Optional<LocalDate> dailyDate(LocalDate latest) {
    return mode()
        .flatMap(mode -> DailyPuzzle.recognise(mode, board(), latest, languageId()))
        .map(DailyPuzzle::date);
  }

  /**
   * Counts the time since the save as played, so that a deadline holds while no server has the
   * round. To learn whether that time has ended the round, {@link #restore} it: {@link #isOver}
   * here stays as it was saved.
   *
   * @param away the time since the round was saved
   * @return the saved round, with that time added unless it was already over
   * @throws IllegalArgumentException if the time is negative
   */
  public SavedRound after(Duration away) {
    return new SavedRound(game.after(away), guesses, score);
  }

  /**
   * Rebuilds the round. Words that were accepted stay so, even if the dictionary has changed.
   *
   * @param challenge one with this round's {@link #mode} and {@link #board}
   * @param ticker the source of time
   * @param listener receives the sounds
   * @return the round, paused
   * @throws IllegalArgumentException if the challenge has another mode or board, or an accepted
   *     word is not what its path spells
   */
  public Round restore(Challenge challenge, Ticker ticker, ToneListener listener) {
    game.checkSameAs(challenge, "round");
    // A round that was over has sounded its end.
    Round round =
        Round.restore(
            challenge, elapsed(), guesses, ticker, isOver() ? ToneListener.silent() : listener);
    if (isOver()) {
      round.finish();
    }
    return round;
  }
}
