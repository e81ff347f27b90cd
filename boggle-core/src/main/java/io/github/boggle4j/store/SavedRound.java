package io.github.boggle4j.store;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.internal.daily.DailyRules;
import io.github.boggle4j.internal.play.GameSetup;
import io.github.boggle4j.internal.play.OwnWords;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * A round as it was saved: all of its challenge but the words, and its time and guesses.
 *
 * <pre>{@code
 * String row = SavedRound.of(round).toText();
 * SavedRound saved = SavedRound.parse(row);
 * Round again = saved.restore(saved.challenge(language), Ticker.system(), ToneListener.silent());
 * again.resume();
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class SavedRound extends Snapshot {
  SavedRound(SavedGame game) {
    super(game);
  }

  /**
   * Takes a snapshot of a round, which plays on.
   *
   * @param round the round
   * @return the round as it stands
   */
  public static SavedRound of(Round round) {
    synchronized (round) {
      // If it is over, the time that is read afterwards is final.
      boolean over = round.isOver();
      return new SavedRound(
          new SavedGame(
              GameSetup.of(round.challenge()),
              OwnWords.of(round.challenge()),
              round.elapsed(),
              over,
              round.isPaused(),
              OptionalLong.of(round.score()),
              null,
              List.of(),
              Map.of(),
              round.guesses()));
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
    return new SavedRound(RowReader.read(RowText.parse(text, SavedGame.ROUND)));
  }

  /**
   * Returns the points, bonus words included. A text of version 1 that scores by a function of your
   * own lacks them; then restore the round.
   */
  public OptionalInt score() {
    OptionalLong points = game.score().isPresent() ? game.score() : game.pointsOfGuesses();
    return points.isPresent()
        ? OptionalInt.of(Math.toIntExact(points.getAsLong()))
        : OptionalInt.empty();
  }

  /**
   * Returns the date of the daily puzzle that the round was played on, if it was.
   *
   * @param today needed only for a text of version 1 or 2, which holds no date. Its board is looked
   *     for among the puzzles of the year up to this day
   * @return the date, or nothing for any other board
   */
  public Optional<LocalDate> dailyDate(LocalDate today) {
    return DailyRules.dateOf(game.setup(), today);
  }

  /**
   * Counts the time since the save as played, so that a deadline holds while no server has the
   * round. To learn whether that time has ended the round, {@link #restore} it: {@link #isOver}
   * here stays as it was saved.
   *
   * @param away the time since the round was saved
   * @return the saved round, with that time added unless it was paused or already over
   * @throws IllegalArgumentException if the time is negative
   */
  public SavedRound after(Duration away) {
    return new SavedRound(game.after(away));
  }

  /** Returns this save, to be restored on any words, even if it was played on your own. */
  public SavedRound withAnyWords() {
    return new SavedRound(game.with(OwnWords.NONE, elapsed()));
  }

  /**
   * Rebuilds the round. Words that were accepted stay so, even if the dictionary has changed.
   *
   * @param challenge one with this round's {@link #mode}, {@link #board} and language. It gets the
   *     saved cap on length and the saved filter
   * @param ticker the source of time
   * @param listener receives the sounds
   * @return the round, paused
   * @throws IllegalArgumentException if the challenge has another language, mode or board; if it
   *     lacks the words of your own that the game was played on; if its scoring function gives the
   *     saved words other points; or if an accepted word is not what its path spells
   */
  public Round restore(Challenge challenge, Ticker ticker, ToneListener listener) {
    // A round that was over has already played its end tone, so restore it silently.
    Round round =
        Round.restore(
            game.complete(challenge),
            elapsed(),
            game.guesses(),
            ticker,
            isOver() ? ToneListener.silent() : listener);
    game.checkPoints(round.guesses());
    if (isOver()) {
      round.finish();
    }
    return round;
  }
}
