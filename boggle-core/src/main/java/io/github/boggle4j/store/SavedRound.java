package io.github.boggle4j.store;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Guess;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round as it was saved: its board, mode, time and guesses. The dictionary is not part of it.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class SavedRound {
  final String modeId;
  final @Nullable GameMode mode;
  final Board board;
  final Duration elapsed;
  final boolean over;
  final List<Guess> guesses;

  SavedRound(
      String modeId,
      @Nullable GameMode mode,
      Board board,
      Duration elapsed,
      boolean over,
      List<Guess> guesses) {
    this.modeId = modeId;
    this.mode = mode;
    this.board = board;
    this.elapsed = elapsed;
    this.over = over;
    this.guesses = List.copyOf(guesses);
  }

  static SavedRound of(Round round) {
    GameMode mode = round.challenge().mode();
    // Guesses first, so that none is later than the time.
    List<Guess> guesses = round.guesses();
    return new SavedRound(
        mode.id(), mode, round.challenge().board(), round.elapsed(), round.isOver(), guesses);
  }

  /** Returns the {@linkplain GameMode#id id} of the mode. */
  public String modeId() {
    return modeId;
  }

  /**
   * Returns the mode; or nothing if it scores by a function of your own, which a file cannot hold.
   * Find that one by {@link #modeId}.
   */
  public Optional<GameMode> mode() {
    return Optional.ofNullable(mode);
  }

  /** Returns the time played, without pauses. */
  public Duration elapsed() {
    return elapsed;
  }

  /** Returns whether the round had ended. */
  public boolean isOver() {
    return over;
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /**
   * Returns the round, paused, on a challenge made from its {@link #mode} and {@link #board}.
   *
   * @throws IllegalArgumentException if the challenge has another mode or board
   */
  public Round restore(Challenge challenge, Ticker ticker, ToneListener listener) {
    if (!challenge.mode().id().equals(modeId) || !challenge.board().equals(board)) {
      throw new IllegalArgumentException(
          "the round was saved in mode "
              + modeId
              + " on board "
              + Letters.quote(board.toString())
              + ", not in mode "
              + challenge.mode()
              + " on "
              + Letters.quote(challenge.board().toString()));
    }
    Round round = Round.restore(challenge, elapsed, guesses, ticker, listener);
    if (over) {
      round.finish();
    }
    return round;
  }
}
