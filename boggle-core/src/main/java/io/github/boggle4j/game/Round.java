package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.internal.play.Game;
import io.github.boggle4j.internal.play.Tally;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.Urgency;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * One player's attempt at a {@link Challenge}.
 *
 * <pre>{@code
 * GameMode mode = GameMode.CLASSIC;
 * Round round = Round.start(Challenge.of(mode, mode.roll(), Language.english()));
 * Verdict verdict = round.guess("cat");
 * }</pre>
 *
 * <p>A player's mistake is a {@link Verdict}, never an exception. The round is over at its
 * deadline, whether or not anyone has polled it; when its {@link ClockRules} end it; or when it is
 * {@linkplain #finish finished}.
 *
 * <p>Safe to share between threads.
 */
public final class Round {
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final String PLAYER = "";

  private final Game game;
  private final ToneListener listener;
  private boolean endSounded;
  private long lastTickedSecond;

  private Round(Challenge challenge, Ticker ticker, ToneListener listener) {
    this.listener = requireNonNull(listener, "listener");
    this.game = new Game(challenge, Game.Players.SOLO, ticker);
  }

  /** Starts a silent round on the system's clock. */
  public static Round start(Challenge challenge) {
    return start(challenge, Ticker.system(), ToneListener.silent());
  }

  /**
   * Starts a round.
   *
   * @param challenge what to play
   * @param ticker the source of time, usually {@link Ticker#system}
   * @param listener receives the sounds
   * @return the round, with its clock running
   */
  public static Round start(Challenge challenge, Ticker ticker, ToneListener listener) {
    Round round = new Round(challenge, ticker, listener);
    round.resume();
    return round;
  }

  /**
   * Rebuilds a round from its {@link #elapsed} time and its {@link #guesses}, paused. Words that
   * were accepted stay so, even if the dictionary has changed since. {@code SavedRound} does this
   * from text.
   *
   * @throws IllegalArgumentException if the time is negative, a guess lies on another board, or an
   *     accepted word is not what its path spells
   */
  public static Round restore(
      Challenge challenge,
      Duration elapsed,
      List<Verdict> guesses,
      Ticker ticker,
      ToneListener listener) {
    Round round = new Round(challenge, ticker, listener);
    round.game.restore(guesses, elapsed);
    return round;
  }

  /**
   * Judges a typed word. On a board with premiums it scores by its best path.
   *
   * @param word the word, in any case
   * @return the verdict
   * @throws WorkLimitException if the board is a maze of repeated letters on which the word can be
   *     neither found nor ruled out; the round is unchanged
   */
  public Verdict guess(String word) {
    return play(tally -> tally.read(word));
  }

  /**
   * Judges the word along a path, which scores as it was traced.
   *
   * @param path the tiles that the player chose
   * @return the verdict
   * @throws IllegalArgumentException if the path lies on a board with other tiles
   */
  public Verdict guess(TilePath path) {
    return play(tally -> tally.read(path));
  }

  /**
   * Judges the cells that a client sent, which score as they were traced.
   *
   * @param cells any cells. If they are no path, the outcome is {@link Outcome#NOT_ON_BOARD}
   * @return the verdict
   */
  public Verdict guess(List<Cell> cells) {
    return play(tally -> tally.read(cells));
  }

  private Verdict play(Function<Tally, Tally.Guess> reading) {
    Verdict verdict;
    synchronized (this) {
      verdict = game.guess(PLAYER, reading);
    }
    if (verdict.outcome() == Outcome.OVER || verdict.outcome() == Outcome.PAUSED) {
      return verdict;
    }
    sound(verdict.isAccepted() ? ToneEvent.FOUND : ToneEvent.WRONG);
    soundEnd();
    return verdict;
  }

  /**
   * Sounds a tick if one of the last ten seconds has begun, and the end if the time is up. Call it
   * a few times a second.
   */
  public void poll() {
    if (isTickDue()) {
      sound(ToneEvent.TICK);
    }
    soundEnd();
  }

  private void soundEnd() {
    if (isEndDue()) {
      sound(ToneEvent.END);
    }
  }

  private synchronized boolean isEndDue() {
    boolean due = !endSounded && isOver();
    endSounded |= due;
    return due;
  }

  private synchronized boolean isTickDue() {
    if (isOver() || isPaused() || urgency() != Urgency.CRITICAL) {
      return false;
    }
    long second = (remaining().get().toNanos() + NANOS_PER_SECOND - 1) / NANOS_PER_SECOND;
    boolean due = second != lastTickedSecond;
    lastTickedSecond = second;
    return due;
  }

  private void sound(ToneEvent event) {
    try {
      listener.onTone(event);
    } catch (RuntimeException dropped) {
      // The verdict must reach the caller, and the library has nowhere to log.
    }
  }

  /** Stops the clock; guesses are refused until the round is resumed. */
  public synchronized void pause() {
    game.stopwatch().pause();
  }

  /** Restarts the clock, unless the round is over. */
  public synchronized void resume() {
    game.stopwatch().resume();
  }

  /** Ends the round now, if it has not ended. */
  public void finish() {
    synchronized (this) {
      game.finish();
    }
    soundEnd();
  }

  /** Returns whether the round is paused, and not over. */
  public synchronized boolean isPaused() {
    return game.stopwatch().isPaused() && !isOver();
  }

  /** Returns whether the round has ended, for any reason. */
  public synchronized boolean isOver() {
    return game.time().isOver();
  }

  /** Returns the time played, without pauses. */
  public synchronized Duration elapsed() {
    return game.time().elapsed();
  }

  /** Returns the time on the clock, which stops with the round; nothing if the mode is untimed. */
  public synchronized Optional<Duration> remaining() {
    return game.time().remaining();
  }

  /** Returns how many more misses end the round, or nothing if its mode has no such limit. */
  public synchronized OptionalInt missesLeft() {
    return game.tally(PLAYER).clock.missesLeft();
  }

  /** Returns how many more guesses end the round, or nothing if its mode has no such limit. */
  public synchronized OptionalInt guessesLeft() {
    return game.tally(PLAYER).clock.guessesLeft();
  }

  /** Returns how near the deadline is. */
  public Urgency urgency() {
    return remaining().map(Urgency::of).orElse(Urgency.CALM);
  }

  /** Returns what is being played. */
  public Challenge challenge() {
    return game.challenge();
  }

  /** Returns the points so far, bonus words included. */
  public synchronized int score() {
    return game.tally(PLAYER).score();
  }

  /** Returns the accepted words in the order of finding, bonus words included. */
  public synchronized List<ScoredWord> words() {
    return game.tally(PLAYER).words(any -> true);
  }

  /** Returns the guesses made while the clock ran, in order. */
  public synchronized List<Verdict> guesses() {
    return game.guesses();
  }

  /** Returns counts of the words still to find. */
  public Hints hints() {
    return result().hints();
  }

  /** Returns the result as it stands. It holds the missed words, so show it only at the end. */
  public synchronized RoundResult result() {
    return game.tally(PLAYER).result();
  }
}
