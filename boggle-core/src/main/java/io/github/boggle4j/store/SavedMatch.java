package io.github.boggle4j.store;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.internal.play.GameSetup;
import io.github.boggle4j.internal.play.OwnWords;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.util.List;

/**
 * A match as it was saved: all of its challenge but the words, and its rule, players, time and
 * guesses.
 *
 * <pre>{@code
 * String row = SavedMatch.of(match).toText();
 * SavedMatch saved = SavedMatch.parse(row);
 * Match going = saved.restore(saved.challenge(language), Ticker.system());
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class SavedMatch extends Snapshot {
  private SavedMatch(SavedGame game) {
    super(game);
  }

  /**
   * Takes a snapshot of a match, which plays on.
   *
   * @param match the match
   * @return the match as it stands
   */
  public static SavedMatch of(Match match) {
    synchronized (match) {
      // If it is over, the time that is read afterwards is final.
      boolean over = match.isOver();
      List<Verdict> guesses = match.guesses();
      return new SavedMatch(
          new SavedGame(
              GameSetup.of(match.challenge()),
              OwnWords.of(match.challenge()),
              match.elapsed(),
              over,
              false,
              SavedGame.total(guesses),
              match.rule(),
              match.players(),
              match.timeLimits(),
              guesses));
    }
  }

  /**
   * Reads a saved match.
   *
   * @param text what {@link #toText} wrote, in this release or an earlier one
   * @return the saved match
   * @throws ParseException if the text is damaged or from a newer release; the message says which
   */
  public static SavedMatch parse(String text) {
    return new SavedMatch(RowReader.read(RowText.parse(text, SavedGame.MATCH)));
  }

  /** Returns the players, in the order in which they joined. */
  public List<String> players() {
    return game.players();
  }

  /**
   * Counts the time since the save as played, so that a deadline holds while no server has the
   * match. To learn whether that time has ended the match, {@link #restore} it: {@link #isOver}
   * here stays as it was saved.
   *
   * @param away the time since the match was saved
   * @return the saved match, with that time added unless it was already over
   * @throws IllegalArgumentException if the time is negative
   */
  public SavedMatch after(Duration away) {
    return new SavedMatch(game.after(away));
  }

  /** Returns this save, to be restored on any words, even if it was played on your own. */
  public SavedMatch withAnyWords() {
    return new SavedMatch(game.with(OwnWords.NONE, elapsed()));
  }

  /**
   * Rebuilds the match. Words that were accepted stay so, even if the dictionary has changed.
   *
   * @param challenge one with this match's {@link #mode}, {@link #board} and language. It gets the
   *     saved cap on length and the saved filter
   * @param ticker the source of time
   * @return the match, running unless it is over
   * @throws IllegalArgumentException as {@link SavedRound#restore} does
   */
  public Match restore(Challenge challenge, Ticker ticker) {
    // No time may pass between rebuilding a finished match and finishing it.
    Match match =
        Match.restore(
            game.complete(challenge),
            requireNonNull(game.rule()),
            players(),
            game.timeLimits(),
            elapsed(),
            game.guesses(),
            isOver() ? () -> 0 : ticker);
    game.checkPoints(match.guesses());
    if (isOver()) {
      match.finish();
    }
    return match;
  }
}
