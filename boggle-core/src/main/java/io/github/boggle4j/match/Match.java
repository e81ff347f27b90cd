package io.github.boggle4j.match;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.time.Urgency;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Several players on one {@link Challenge}, with one clock and one solve. Players are known by
 * names that the caller chooses.
 *
 * <p>A verdict gives a word's full points and does not say whether an opponent has it; the {@link
 * SharingRule} is applied in the {@link #standings}.
 *
 * <p>Safe to share between threads: guesses take effect one at a time.
 */
public final class Match {
  private final Challenge challenge;
  private final SharingRule rule;
  private final Ticker ticker;

  /** Keeps the time; in co-operation it also takes everyone's guesses. */
  private final Round common;

  private final Map<String, Round> rounds = new LinkedHashMap<>();

  /** By word: who found it, in order. */
  private final Map<String, List<String>> finders = new HashMap<>();

  /** The one reading of the ticker that all rounds see during a call. */
  private long now;

  private Match(Challenge challenge, SharingRule rule, Ticker ticker) {
    this.challenge = challenge;
    this.rule = requireNonNull(rule, "rule");
    this.ticker = ticker;
    // Solves the board before the clock is read.
    challenge.words();
    this.now = ticker.nanos();
    this.common = Round.start(challenge, () -> now, ToneListener.silent());
  }

  /**
   * Starts a match on the system's clock.
   *
   * @throws IllegalArgumentException if a name occurs twice
   */
  public static Match start(Challenge challenge, SharingRule rule, List<String> players) {
    return start(challenge, rule, players, Ticker.system());
  }

  /**
   * Starts a match.
   *
   * @throws IllegalArgumentException if a name occurs twice
   */
  public static Match start(
      Challenge challenge, SharingRule rule, List<String> players, Ticker ticker) {
    Match match = new Match(challenge, rule, ticker);
    players.forEach(match::join);
    return match;
  }

  /**
   * Adds a player, who has the time that is left.
   *
   * @throws IllegalArgumentException if the name is taken
   */
  public synchronized void join(String player) {
    if (rounds.containsKey(requireNonNull(player, "player"))) {
      throw new IllegalArgumentException(Letters.quote(player) + " is already in the match");
    }
    rounds.put(
        player,
        rule == SharingRule.COOPERATE
            ? common
            : Round.start(challenge, () -> now, ToneListener.silent()));
  }

  /**
   * Judges a player's typed word.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized Verdict guess(String player, String word) {
    return noted(player, roundNow(player).guess(word));
  }

  /**
   * Judges the word along a player's path.
   *
   * @throws IllegalArgumentException if there is no such player, or the path lies on another board
   */
  public synchronized Verdict guess(String player, TilePath path) {
    return noted(player, roundNow(player).guess(path));
  }

  private Round roundNow(String player) {
    Round round = round(player);
    // A latecomer's own clock has time left when the common one runs out.
    if (isOver()) {
      round.finish();
    }
    return round;
  }

  private Round round(String player) {
    Round round = rounds.get(player);
    if (round == null) {
      throw new IllegalArgumentException(Letters.quote(player) + " is not in the match");
    }
    return round;
  }

  private Verdict noted(String player, Verdict verdict) {
    if (verdict.isAccepted()) {
      finders.computeIfAbsent(verdict.word(), unused -> new ArrayList<>()).add(player);
    } else {
      round(player).forgetRefusals();
    }
    return verdict;
  }

  /** Ends the match now, if it has not ended. */
  public synchronized void finish() {
    clock().finish();
  }

  /** Returns whether the time is up or the match was finished. */
  public synchronized boolean isOver() {
    return clock().isOver();
  }

  /** Returns the time left, or nothing if the mode is untimed. */
  public synchronized Optional<Duration> remaining() {
    return clock().remaining();
  }

  /** Returns how near the deadline is. */
  public synchronized Urgency urgency() {
    return clock().urgency();
  }

  private Round clock() {
    now = ticker.nanos();
    return common;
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

  /**
   * Returns the words that a player has found, in order, with their full points. This gives nothing
   * of the opponents away.
   *
   * @throws IllegalArgumentException if there is no such player
   */
  public synchronized List<ScoredWord> words(String player) {
    return round(player).words().stream().filter(word -> findersOf(word).contains(player)).toList();
  }

  /** Returns the challenge's words that nobody has found, sorted. */
  public synchronized List<ScoredWord> missed() {
    return challenge.words().stream().filter(word -> !finders.containsKey(word.word())).toList();
  }

  /** Returns the standings as they are now, best first. They show every player's words. */
  public synchronized List<Standing> standings() {
    Set<String> listed =
        challenge.words().stream().map(ScoredWord::word).collect(Collectors.toSet());
    Map<String, Long> scores = new LinkedHashMap<>();
    Map<String, List<PlayedWord>> played = new HashMap<>();
    for (String player : rounds.keySet()) {
      List<PlayedWord> words =
          words(player).stream()
              .map(
                  word ->
                      new PlayedWord(
                          word,
                          findersOf(word).size() > 1,
                          counts(word, player),
                          !listed.contains(word.word())))
              .toList();
      played.put(player, words);
      scores.put(
          player,
          rule == SharingRule.COOPERATE
              ? common.score()
              : words.stream().filter(PlayedWord::counts).mapToLong(PlayedWord::points).sum());
    }
    return Standing.ranked(scores, played);
  }

  private boolean counts(ScoredWord word, String player) {
    return switch (rule) {
      case CANCEL -> findersOf(word).size() == 1;
      case FIRST_FINDER -> findersOf(word).get(0).equals(player);
      case EVERYONE, COOPERATE -> true;
    };
  }

  private List<String> findersOf(ScoredWord word) {
    return finders.getOrDefault(word.word(), List.of());
  }
}
