package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.score.table.Points;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.GameTimer;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.Urgency;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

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

  private final Challenge challenge;
  private final RoundClock clock;
  private final GameTimer timer;
  private final ToneListener listener;
  private final List<Guess> log = new ArrayList<>();
  private final Map<String, ScoredWord> found = new LinkedHashMap<>();
  private int score;
  private int wordsLeft;
  private boolean finished;
  private boolean endSounded;
  private long lastTickedSecond;

  private Round(Challenge challenge, Ticker ticker, ToneListener listener) {
    this.challenge = challenge;
    this.listener = requireNonNull(listener, "listener");
    // Solves the board now, so that it is not done on the player's time.
    this.wordsLeft = challenge.words().size();
    this.clock = new RoundClock(challenge.mode(), ticker);
    this.timer = clock.timer;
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
    return new Round(challenge, ticker, listener);
  }

  /**
   * Rebuilds a round from its {@link #elapsed} time and its {@link #guesses}, paused. Words that
   * were accepted stay so, even if the dictionary has changed since.
   *
   * @throws IllegalArgumentException if the time is negative, a guess lies on another board, or an
   *     accepted word is not what its path spells
   */
  public static Round restore(
      Challenge challenge,
      Duration elapsed,
      List<Guess> guesses,
      Ticker ticker,
      ToneListener listener) {
    Round round = new Round(challenge, ticker, listener);
    round.replay(elapsed, guesses);
    return round;
  }

  private synchronized void replay(Duration elapsed, List<Guess> guesses) {
    timer.pause();
    // Guesses come first, since they may have moved the deadline.
    for (Guess guess : guesses) {
      guess.path().ifPresent(this::checkBoard);
      record(guess.outcome() == Outcome.ACCEPTED ? asSpelledByPath(guess) : guess);
    }
    // What ran between the timer's start and the pause is no part of the round.
    Duration missing = elapsed.minus(timer.elapsed());
    timer.advance(missing.isNegative() && !elapsed.isNegative() ? Duration.ZERO : missing);
  }

  private Guess asSpelledByPath(Guess accepted) {
    TilePath path = accepted.path().get();
    Folding folding = challenge.dictionary().folding();
    String word = folding.fold(path.word());
    if (word.equals(accepted.word())) {
      return accepted;
    }
    // The dictionary of the time may have treated accents differently.
    Folding lenient = folding.withoutAccentsExcept("");
    if (!lenient.fold(word).equals(lenient.fold(accepted.word()))) {
      throw new IllegalArgumentException(
          "the accepted word "
              + Letters.quote(accepted.word())
              + " has a path that spells "
              + Letters.quote(word));
    }
    return new Guess(accepted.time(), word, Outcome.ACCEPTED, path);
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
    String folded = challenge.dictionary().folding().fold(Letters.strip(word));
    return guess(folded, () -> challenge.bestPath(folded));
  }

  /**
   * Judges the word along a path, which scores as it was traced.
   *
   * @param path the tiles that the player chose
   * @return the verdict
   * @throws IllegalArgumentException if the path lies on another board
   */
  public Verdict guess(TilePath path) {
    checkBoard(path);
    return guess(challenge.dictionary().folding().fold(path.word()), () -> Optional.of(path));
  }

  private Verdict guess(String word, Supplier<Optional<TilePath>> pathOfWord) {
    Verdict verdict;
    synchronized (this) {
      if (isOver() || isPaused()) {
        return new Verdict(
            new Guess(elapsed(), word, isOver() ? Outcome.OVER : Outcome.PAUSED, null), 0, false);
      }
      verdict = record(judge(word, pathOfWord));
    }
    sound(verdict.isAccepted() ? ToneEvent.FOUND : ToneEvent.WRONG);
    soundEnd();
    return verdict;
  }

  private Guess judge(String word, Supplier<Optional<TilePath>> pathOfWord) {
    Duration time = elapsed();
    int length = Letters.count(word);
    if (length < challenge.mode().minLength()) {
      return new Guess(time, word, Outcome.TOO_SHORT, null);
    }
    TilePath path = Letters.size(word) > Letters.MAX_WORD ? null : pathOfWord.get().orElse(null);
    if (path == null) {
      return new Guess(time, word, Outcome.NOT_ON_BOARD, null);
    }
    if (found.containsKey(word)) {
      return new Guess(time, word, Outcome.ALREADY_FOUND, path);
    }
    return new Guess(
        time,
        word,
        challenge.dictionary().contains(word) ? Outcome.ACCEPTED : Outcome.NOT_A_WORD,
        path);
  }

  private synchronized Verdict record(Guess guess) {
    int points = 0;
    boolean bonus = false;
    if (guess.outcome() == Outcome.ACCEPTED && !found.containsKey(guess.word())) {
      TilePath path = guess.path().get();
      // The scorer may throw, so nothing changes before it has answered.
      points = challenge.points(guess.word(), path);
      score = Points.toInt((long) score + points);
      found.put(guess.word(), new ScoredWord(guess.word(), points, path));
      bonus = !challenge.lists(guess.word());
      wordsLeft -= bonus ? 0 : 1;
      clock.countWord(guess.time(), points, !bonus && wordsLeft == 0);
    } else if (RoundClock.isMiss(guess)) {
      clock.countMiss(guess.time());
    }
    if (clock.isSpent()) {
      stop();
    }
    log.add(guess);
    return new Verdict(guess, points, bonus);
  }

  private void checkBoard(TilePath path) {
    if (!path.board().equals(challenge.board())) {
      throw new IllegalArgumentException("the path " + path + " lies on another board");
    }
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
    if (isOver() || isPaused() || timer.urgency() != Urgency.CRITICAL) {
      return false;
    }
    long second = (timer.remaining().get().toNanos() + NANOS_PER_SECOND - 1) / NANOS_PER_SECOND;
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
    timer.pause();
  }

  /** Restarts the clock, unless the round is over. */
  public synchronized void resume() {
    if (!finished) {
      timer.resume();
    }
  }

  /** Ends the round now, if it has not ended. */
  public void finish() {
    stop();
    soundEnd();
  }

  private synchronized void stop() {
    timer.pause();
    finished = true;
  }

  /** Returns whether the round is paused, and not over. */
  public synchronized boolean isPaused() {
    return timer.isPaused() && !isOver();
  }

  /** Returns whether the round has ended, for any reason. */
  public synchronized boolean isOver() {
    return finished || timer.isExpired();
  }

  /** Returns the time played, without pauses. */
  public Duration elapsed() {
    return timer.elapsed();
  }

  /** Returns the time left, or nothing if the mode is untimed. */
  public Optional<Duration> remaining() {
    return timer.remaining();
  }

  /** Returns how many more misses end the round, or nothing if its mode has no such limit. */
  public synchronized OptionalInt missesLeft() {
    return clock.missesLeft();
  }

  /** Returns how many more guesses end the round, or nothing if its mode has no such limit. */
  public synchronized OptionalInt guessesLeft() {
    return clock.guessesLeft();
  }

  /** Returns how near the deadline is. */
  public Urgency urgency() {
    return timer.urgency();
  }

  /** Returns what is being played. */
  public Challenge challenge() {
    return challenge;
  }

  /** Returns the points so far, bonus words included. */
  public synchronized int score() {
    return score;
  }

  /** Returns the accepted words in the order of finding, bonus words included. */
  public synchronized List<ScoredWord> words() {
    return List.copyOf(found.values());
  }

  /** Returns the guesses made while the clock ran, in order. */
  public synchronized List<Guess> guesses() {
    return List.copyOf(log);
  }

  /**
   * Drops the refused guesses from the log, so that a player who guesses without end cannot fill a
   * server's memory. Misses stay if the mode's clock counts them.
   */
  public synchronized void forgetRefusals() {
    log.removeIf(
        guess ->
            guess.outcome() != Outcome.ACCEPTED
                && !(clock.needsMisses() && RoundClock.isMiss(guess)));
  }

  /** Returns counts of the words still to find. */
  public Hints hints() {
    return result().hints();
  }

  /** Returns the result as it stands. It holds the missed words, so show it only at the end. */
  public synchronized RoundResult result() {
    return new RoundResult(challenge, found);
  }
}
