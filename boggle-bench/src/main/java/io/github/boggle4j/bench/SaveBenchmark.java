package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.time.Ticker;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;

/**
 * One request to a server that holds no state: load a game from text, guess a word, and save it.
 */
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init")
public class SaveBenchmark extends Defaults {
  private static final int ROUND_GUESSES = 30;
  private static final int PLAYERS = 8;
  private static final int MATCH_GUESSES = 120;

  private Challenge challenge;
  private String savedRound;
  private String savedMatch;
  private String newWord;

  @Setup
  public void setUp() {
    challenge =
        Challenge.of(GameMode.CLASSIC, Board.parse("pers/latg/sine/ters"), Language.english());
    List<String> words = challenge.words().stream().map(ScoredWord::word).toList();
    List<String> players = IntStream.range(0, PLAYERS).mapToObj(seat -> "player " + seat).toList();
    Round round = Round.start(challenge);
    words.subList(0, ROUND_GUESSES).forEach(round::guess);
    Match match = Match.start(challenge, SharingRule.CANCEL, players);
    for (int guess = 0; guess < MATCH_GUESSES; guess++) {
      match.guess(players.get(guess % PLAYERS), words.get(guess));
    }
    savedRound = SavedRound.of(round).toText();
    savedMatch = SavedMatch.of(match).toText();
    newWord = words.get(words.size() / 2);
  }

  @Benchmark
  public String round() {
    Round round =
        SavedRound.parse(savedRound).restore(challenge, Ticker.system(), ToneListener.silent());
    round.resume();
    check(round.guess(newWord));
    return SavedRound.of(round).toText();
  }

  @Benchmark
  public String match() {
    Match match = SavedMatch.parse(savedMatch).restore(challenge, Ticker.system());
    check(match.guess("player 0", newWord));
    return SavedMatch.of(match).toText();
  }

  private static void check(Verdict verdict) {
    if (!verdict.isAccepted()) {
      throw new IllegalStateException("the guess was refused: " + verdict);
    }
  }
}
