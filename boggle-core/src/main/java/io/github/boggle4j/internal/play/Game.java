package io.github.boggle4j.internal.play;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.time.GameTimer;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one game behind a round and a match: the time played, a {@link Tally} for each player or
 * team, and the log of guesses. Its owner guards it with a lock.
 */
public final class Game {
  /** Who plays, which decides who has a tally and which guesses are logged. */
  public enum Players {
    /** One player, by any name. Every guess is logged. */
    SOLO,
    /** Named players with one tally. */
    TEAM,
    /** Named players with a tally each. */
    RIVALS
  }

  private final Challenge challenge;
  private final Players players;

  /** The tally of a solo player or a team. With rivals, only its clock is used. */
  private final Tally common;

  private final Map<String, Tally> tallies = new LinkedHashMap<>();
  private final List<Verdict> log = new ArrayList<>();
  private final Map<String, String> firstFinders = new HashMap<>();
  private final GameTimer stopwatch;

  /** Makes a game that is paused. The board is solved now, and not on the players' time. */
  public Game(Challenge challenge, Players players, Ticker ticker) {
    this.challenge = challenge;
    this.players = players;
    this.common = new Tally(challenge);
    this.stopwatch = GameTimer.untimed(ticker);
    stopwatch.pause();
  }

  /** Replays the guesses of a saved game, and sets the time played. */
  public void restore(List<Verdict> guesses, Duration elapsed) {
    guesses.forEach(guess -> record(tally(guess.player()).replay(guess)));
    // What ran between the stopwatch's start and its pause is no part of the game.
    Duration missing = elapsed.minus(stopwatch.elapsed());
    stopwatch.advance(missing.isNegative() && !elapsed.isNegative() ? Duration.ZERO : missing);
  }

  /** Adds a player. A rival's clock starts with the time limit, if that is not null. */
  public void seat(String player, @Nullable Duration timeLimit) {
    if (tallies.containsKey(requireNonNull(player, "player"))) {
      throw new IllegalArgumentException(Letters.quote(player) + " is already in the match");
    }
    Tally tally = players == Players.RIVALS ? new Tally(challenge) : common;
    if (players == Players.RIVALS && timeLimit != null) {
      tally.clock.startWith(timeLimit);
    }
    tallies.put(player, tally);
  }

  /** Adds a player to a game under way, and returns the time limit that they start with. */
  public Optional<Duration> join(String player) {
    Duration now = stopwatch.elapsed();
    RoundClock last = lastClock(now);
    Optional<Duration> limit =
        last.remaining(now).map(now::plus).filter(later -> !last.isOver(now) && !hasOneClock());
    seat(player, limit.orElse(null));
    if (last.isOver(now)) {
      tally(player).clock.stop(last.elapsed(now));
    }
    return limit;
  }

  /** Judges the guess that a function reads with the player's tally. */
  public Verdict guess(String player, Function<Tally, Tally.Guess> reading) {
    Tally tally = tally(player);
    Duration now = stopwatch.elapsed();
    Tally.Guess guess = reading.apply(tally);
    long nanos = tally.clock.elapsed(now).toNanos();
    if (tally.clock.isOver(now) || stopwatch.isPaused()) {
      return tally.refuse(
          player, nanos, guess, tally.clock.isOver(now) ? Outcome.OVER : Outcome.PAUSED);
    }
    return record(tally.judge(player, nanos, guess));
  }

  /** Logs a verdict. A match logs only what a replay needs, so guessing cannot fill memory. */
  private Verdict record(Verdict verdict) {
    if (players == Players.SOLO || common.clock.needs(verdict)) {
      log.add(verdict);
    }
    if (verdict.isAccepted()) {
      firstFinders.putIfAbsent(verdict.word(), verdict.player());
    }
    return verdict;
  }

  public Tally tally(String player) {
    Tally tally = players == Players.SOLO ? common : tallies.get(player);
    if (tally == null) {
      throw new IllegalArgumentException(Letters.quote(player) + " is not in the match");
    }
    return tally;
  }

  /** Returns the time since the start, which a round pauses. */
  public GameTimer stopwatch() {
    return stopwatch;
  }

  public void finish() {
    Duration now = stopwatch.elapsed();
    common.clock.stop(now);
    tallies.values().forEach(tally -> tally.clock.stop(now));
  }

  /** Returns the time of the game as a whole: that of the player who plays longest. */
  public Time time() {
    Duration now = stopwatch.elapsed();
    return new Time(lastClock(now), now);
  }

  public Time time(String player) {
    return new Time(tally(player).clock, stopwatch.elapsed());
  }

  /** One reading of a clock. */
  public record Time(boolean isOver, Duration elapsed, Optional<Duration> remaining) {
    Time(RoundClock clock, Duration now) {
      this(clock.isOver(now), clock.elapsed(now), clock.remaining(now));
    }
  }

  private boolean hasOneClock() {
    return players != Players.RIVALS || challenge.mode().clock().equals(ClockRules.standard());
  }

  /** Returns the running clock with the most time left or, if none runs, the last to stop. */
  private RoundClock lastClock(Duration now) {
    return hasOneClock() || tallies.isEmpty()
        ? common.clock
        : tallies.values().stream()
            .map(tally -> tally.clock)
            .max(
                Comparator.comparing((RoundClock clock) -> !clock.isOver(now))
                    .thenComparing(clock -> clock.elapsed(now))
                    .thenComparing(clock -> clock.remaining(now).orElse(Duration.ZERO)))
            .get();
  }

  public Optional<String> firstFinder(String word) {
    return Optional.ofNullable(firstFinders.get(word));
  }

  public Challenge challenge() {
    return challenge;
  }

  public List<String> players() {
    return List.copyOf(tallies.keySet());
  }

  public List<Verdict> guesses() {
    return List.copyOf(log);
  }
}
