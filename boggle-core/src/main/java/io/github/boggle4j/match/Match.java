package io.github.boggle4j.match;

import static io.github.boggle4j.internal.platform.Lists.toUnmodifiableList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.internal.play.Game;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.Urgency;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Several players on one {@link Challenge}. Players are known by names that the caller chooses.
 *
 * <pre>{@code
 * Match match = Match.start(challenge, SharingRule.CANCEL, List.of("Ann", "Bob"));
 * Verdict verdict = match.guess("Ann", "cat");
 * Standing leader = match.standings().get(0);
 * }</pre>
 *
 * <p>A verdict gives a word's full points and does not say whether an opponent has it. The {@link
 * SharingRule} is applied in the {@link #standings}.
 *
 * <p>All players have one clock, unless the mode has {@link ClockRules}. Then each has their own (a
 * team has one), and the match is over when the last player's round is.
 *
 * <p>Safe to share between threads: guesses take effect one at a time.
 */
public final class Match {
  private final Game game;
  private final SharingRule rule;
  private final Map<String, Duration> timeLimits = new HashMap<>();

  private Match(Challenge challenge, SharingRule rule, Ticker ticker) {
    this.rule = requireNonNull(rule, "rule");
    this.game =
        new Game(
            challenge,
            rule == SharingRule.COOPERATE ? Game.Players.TEAM : Game.Players.RIVALS,
            ticker);
  }

  /**
   * Starts a match on the system's clock.
   *
   * @param challenge what to play
   * @param rule what a word is worth when several players find it
   * @param players their names; more can {@link #join} later
   * @return the match, with its clock running
   * @throws IllegalArgumentException if a name occurs twice
   */
  public static Match start(Challenge challenge, SharingRule rule, List<String> players) {
    return start(challenge, rule, players, Ticker.system());
  }

  /**
   * Starts a match on a clock of your own.
   *
   * @throws IllegalArgumentException if a name occurs twice
   */
  public static Match start(
      Challenge challenge, SharingRule rule, List<String> players, Ticker ticker) {
    return restore(challenge, rule, players, Duration.ZERO, List.of(), ticker);
  }

  /**
   * Rebuilds a running match from its {@link #players}, {@link #elapsed} time and {@link #guesses}.
   * {@code SavedMatch} does this from text.
   *
   * @throws IllegalArgumentException if a name occurs twice, a guess is by no player, or {@link
   *     Round#restore} refuses a guess
   */
  public static Match restore(
      Challenge challenge,
      SharingRule rule,
      List<String> players,
      Duration elapsed,
      List<Verdict> guesses,
      Ticker ticker) {
    return restore(challenge, rule, players, Map.of(), elapsed, guesses, ticker);
  }

  /** Rebuilds a match that has {@link #timeLimits}, because players joined it late. */
  public static Match restore(
      Challenge challenge,
      SharingRule rule,
      List<String> players,
      Map<String, Duration> timeLimits,
      Duration elapsed,
      List<Verdict> guesses,
      Ticker ticker) {
    Match match = new Match(challenge, rule, ticker);
    match.timeLimits.putAll(timeLimits);
    players.forEach(player -> match.game.seat(player, timeLimits.get(player)));
    match.game.restore(guesses, elapsed);
    match.game.stopwatch().resume();
    return match;
  }

  /**
   * Adds a player, who has the time that is {@linkplain #remaining() left in the match}.
   *
   * @throws IllegalArgumentException if the name is taken
   */
  public synchronized void join(String player) {
    game.join(player).ifPresent(limit -> timeLimits.put(player, limit));
  }

  /**
   * Returns the time limit of each player who joined with a clock of their own, before any guess
   * moved it. It counts from the start of the match.
   */
  public synchronized Map<String, Duration> timeLimits() {
    return Collections.unmodifiableMap(new HashMap<>(timeLimits));
  }

  /**
   * Judges a player's typed word.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized Verdict guess(String player, String word) {
    return game.guess(player, tally -> tally.read(word));
  }

  /**
   * Judges the word along a player's path.
   *
   * @throws IllegalArgumentException if there is no such player, or the path lies on a board with
   *     other tiles
   */
  public synchronized Verdict guess(String player, TilePath path) {
    return game.guess(player, tally -> tally.read(path));
  }

  /**
   * Judges the cells that a player's client sent. If they are no path, the outcome is {@link
   * Outcome#NOT_ON_BOARD}.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized Verdict guess(String player, List<Cell> cells) {
    return game.guess(player, tally -> tally.read(cells));
  }

  /** Ends the match now, if it has not ended. */
  public synchronized void finish() {
    game.finish();
  }

  /** Returns whether the match has ended, for any reason. */
  public synchronized boolean isOver() {
    return game.time().isOver();
  }

  /**
   * Returns whether a player can guess no more.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized boolean isOver(String player) {
    return game.time(player).isOver();
  }

  /** Returns the time played. */
  public synchronized Duration elapsed() {
    return game.time().elapsed();
  }

  /** Returns the most that any player has {@linkplain #remaining(String) left}. */
  public synchronized Optional<Duration> remaining() {
    return left(game.time());
  }

  /**
   * Returns a player's time left: zero once they can guess no more, or nothing if the mode is
   * untimed.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized Optional<Duration> remaining(String player) {
    return left(game.time(player));
  }

  private static Optional<Duration> left(Game.Time time) {
    return time.remaining().map(left -> time.isOver() ? Duration.ZERO : left);
  }

  /** Returns how near the deadline is. */
  public synchronized Urgency urgency() {
    return remaining().map(Urgency::of).orElse(Urgency.CALM);
  }

  /** Returns what is being played. */
  public Challenge challenge() {
    return game.challenge();
  }

  /** Returns the rule for shared words. */
  public SharingRule rule() {
    return rule;
  }

  /** Returns the players, in the order in which they joined. */
  public synchronized List<String> players() {
    return game.players();
  }

  /** Returns the accepted words, and any misses that the mode's clock counts, in order. */
  public synchronized List<Verdict> guesses() {
    return game.guesses();
  }

  /**
   * Returns the words that a player has found, in order, with their full points. This gives nothing
   * of the opponents away.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized List<ScoredWord> words(String player) {
    return game.tally(player).words(verdict -> verdict.player().equals(player));
  }

  /**
   * Returns what a player, or their team, has found and missed. Words have their full points, as in
   * a round. It holds the missed words, so show it only at the end.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized RoundResult result(String player) {
    return game.tally(player).result();
  }

  /** Returns the player who found a folded word first, if anyone has found it. */
  public synchronized Optional<String> firstFinder(String word) {
    return game.firstFinder(word);
  }

  /** Returns the challenge's words that nobody has found, sorted. */
  public synchronized List<ScoredWord> missed() {
    return challenge().words().stream()
        .filter(word -> !firstFinder(word.word()).isPresent())
        .collect(toUnmodifiableList());
  }

  /** Returns the standings as they are now, best first. They show every player's words. */
  public synchronized List<Standing> standings() {
    return Standing.of(
        players(), guesses().stream().filter(Verdict::isAccepted).collect(toList()), rule);
  }
}
