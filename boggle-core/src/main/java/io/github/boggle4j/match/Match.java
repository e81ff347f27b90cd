package io.github.boggle4j.match;

import static io.github.boggle4j.text.internal.Lists.toUnmodifiableList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.Guess;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.Urgency;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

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
  private final Challenge challenge;
  private final SharingRule rule;
  private final Ticker ticker;

  /** Keeps the common time; in co-operation it also takes everyone's guesses. */
  private final Round common;

  private final Map<String, Round> rounds = new LinkedHashMap<>();
  private final List<Move> moves = new ArrayList<>();
  private final Finders finders;

  /** The one reading of the ticker that all rounds see during a call. */
  private long now;

  private Match(
      Challenge challenge,
      SharingRule rule,
      Ticker ticker,
      Duration elapsed,
      List<Guess> teamGuesses) {
    this.challenge = challenge;
    this.rule = requireNonNull(rule, "rule");
    this.ticker = ticker;
    this.finders = new Finders(rule);
    // Solves the board before the clock is read.
    challenge.words();
    this.now = ticker.nanos();
    this.common = runningRound(elapsed, teamGuesses);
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
   * Rebuilds a running match from its {@link #players}, {@link #elapsed} time and {@link #moves}.
   * {@code SavedMatch} does this from text.
   *
   * @throws IllegalArgumentException if a name occurs twice, a move is by no player, or {@link
   *     Round#restore} refuses a guess
   */
  public static Match restore(
      Challenge challenge,
      SharingRule rule,
      List<String> players,
      Duration elapsed,
      List<Move> moves,
      Ticker ticker) {
    List<Guess> teamGuesses =
        rule == SharingRule.COOPERATE
            ? moves.stream().map(Move::guess).collect(toList())
            : List.of();
    Match match = new Match(challenge, rule, ticker, elapsed, teamGuesses);
    Map<String, List<Guess>> byPlayer =
        moves.stream()
            .collect(
                Collectors.groupingBy(Move::player, Collectors.mapping(Move::guess, toList())));
    for (String player : players) {
      match.seat(player, elapsed, byPlayer.getOrDefault(player, List.of()));
    }
    byPlayer.keySet().forEach(match::checkSeated);
    moves.forEach(match::record);
    return match;
  }

  /**
   * Adds a player, who has the time that is left.
   *
   * @throws IllegalArgumentException if the name is taken
   */
  public synchronized void join(String player) {
    boolean over = isOver();
    Round round = seat(player, elapsed(), List.of());
    if (over) {
      round.finish();
    }
  }

  private Round seat(String player, Duration elapsed, List<Guess> guesses) {
    if (rounds.containsKey(requireNonNull(player, "player"))) {
      throw new IllegalArgumentException(Letters.quote(player) + " is already in the match");
    }
    Round round = rule == SharingRule.COOPERATE ? common : runningRound(elapsed, guesses);
    rounds.put(player, round);
    return round;
  }

  private Round runningRound(Duration elapsed, List<Guess> guesses) {
    Round round = restoredRound(elapsed, guesses);
    if (round.isOver() && !guesses.isEmpty()) {
      // If its last guess ended it, its clock stopped then, while the match went on.
      Round atLastGuess = restoredRound(guesses.get(guesses.size() - 1).time(), guesses);
      return atLastGuess.isOver() ? atLastGuess : round;
    }
    round.resume();
    return round;
  }

  private Round restoredRound(Duration elapsed, List<Guess> guesses) {
    Round round = Round.restore(challenge, elapsed, guesses, () -> now, ToneListener.silent());
    // A new move is known by the log's growth, so the log must hold nothing that play would drop.
    round.forgetRefusals();
    return round;
  }

  /**
   * Judges a player's typed word.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized Verdict guess(String player, String word) {
    return play(player, round -> round.guess(word));
  }

  /**
   * Judges the word along a player's path.
   *
   * @throws IllegalArgumentException if there is no such player, or the path lies on another board
   */
  public synchronized Verdict guess(String player, TilePath path) {
    return play(player, round -> round.guess(path));
  }

  private Verdict play(String player, Function<Round, Verdict> guess) {
    Round round = roundNow(player);
    int before = round.guesses().size();
    Verdict verdict = guess.apply(round);
    round.forgetRefusals();
    List<Guess> kept = round.guesses();
    if (kept.size() > before) {
      record(new Move(player, kept.get(before)));
    }
    return verdict;
  }

  private void record(Move move) {
    moves.add(move);
    if (move.guess().outcome() == Outcome.ACCEPTED) {
      finders.add(
          challenge.dictionary().folding().fold(move.guess().path().get().word()), move.player());
    }
  }

  private Round roundNow(String player) {
    now = ticker.nanos();
    return round(player);
  }

  private Round round(String player) {
    checkSeated(player);
    return requireNonNull(rounds.get(player));
  }

  private void checkSeated(String player) {
    if (!rounds.containsKey(player)) {
      throw new IllegalArgumentException(Letters.quote(player) + " is not in the match");
    }
  }

  /** Ends the match now, if it has not ended. */
  public synchronized void finish() {
    now = ticker.nanos();
    common.finish();
    rounds.values().forEach(Round::finish);
  }

  /** Returns whether the match has ended, for any reason. */
  public synchronized boolean isOver() {
    return clocks().stream().allMatch(Round::isOver);
  }

  /**
   * Returns whether a player can guess no more.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized boolean isOver(String player) {
    return roundNow(player).isOver();
  }

  /** Returns the time played. */
  public synchronized Duration elapsed() {
    Duration longest = Duration.ZERO;
    for (Round clock : clocks()) {
      if (!clock.isOver()) {
        return clock.elapsed();
      }
      longest = Collections.max(List.of(longest, clock.elapsed()));
    }
    return longest;
  }

  /** Returns the most time that any player has left, or nothing if the mode is untimed. */
  public synchronized Optional<Duration> remaining() {
    return lastClock().remaining();
  }

  /**
   * Returns a player's time left: zero once they can guess no more, or nothing if the mode is
   * untimed.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized Optional<Duration> remaining(String player) {
    Round round = roundNow(player);
    return round.remaining().map(left -> round.isOver() ? Duration.ZERO : left);
  }

  /** Returns how near the deadline is. */
  public synchronized Urgency urgency() {
    return lastClock().urgency();
  }

  /** Reads the ticker, and returns the rounds whose clocks keep the match going. */
  private Collection<Round> clocks() {
    now = ticker.nanos();
    boolean oneClock =
        rounds.isEmpty()
            || rule == SharingRule.COOPERATE
            || challenge.mode().clock().equals(ClockRules.standard());
    return oneClock ? List.of(common) : rounds.values();
  }

  private Round lastClock() {
    return Collections.max(
        clocks(),
        Comparator.comparing((Round round) -> !round.isOver())
            .thenComparing(round -> round.remaining().orElse(Duration.ZERO)));
  }

  /** Returns what is being played. */
  public Challenge challenge() {
    return challenge;
  }

  /** Returns the rule for shared words. */
  public SharingRule rule() {
    return rule;
  }

  /** Returns the players, in the order in which they joined. */
  public synchronized List<String> players() {
    return List.copyOf(rounds.keySet());
  }

  /** Returns the accepted words, and any misses that the mode's clock counts, in order. */
  public synchronized List<Move> moves() {
    return List.copyOf(moves);
  }

  /**
   * Returns the words that a player has found, in order, with their full points. This gives nothing
   * of the opponents away.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized List<ScoredWord> words(String player) {
    return round(player).words().stream()
        .filter(word -> rule != SharingRule.COOPERATE || finders.first(word).equals(player))
        .collect(toUnmodifiableList());
  }

  /** Returns the challenge's words that nobody has found, sorted. */
  public synchronized List<ScoredWord> missed() {
    return challenge.words().stream()
        .filter(word -> !finders.isFound(word.word()))
        .collect(toUnmodifiableList());
  }

  /** Returns the standings as they are now, best first. They show every player's words. */
  public synchronized List<Standing> standings() {
    Map<String, List<ScoredWord>> team =
        common.words().stream().collect(Collectors.groupingBy(finders::first));
    Map<String, List<ScoredWord>> found = new LinkedHashMap<>();
    rounds.forEach(
        (player, round) ->
            found.put(
                player,
                rule == SharingRule.COOPERATE
                    ? team.getOrDefault(player, List.of())
                    : round.words()));
    return finders.standings(found, challenge);
  }
}
