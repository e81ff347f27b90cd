package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.storage.Scores;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.time.Ticker;

/** One round in the window, from the covered board to the result. */
public final class Attempt {
  private final Deal deal;
  private final Round round;
  private final Selection selection;
  private final Scores scores;
  private final int bestBefore;
  private boolean begun;
  private boolean replay;

  private Attempt(Deal deal, Round round, Scores scores, boolean begun) {
    this.deal = deal;
    this.round = round;
    this.selection = new Selection(deal.challenge());
    this.scores = scores;
    this.bestBefore = scores.best(deal.challenge().mode());
    this.begun = begun;
    int plays = scores.played().count(deal.challenge().board());
    this.replay = plays > (begun ? 1 : 0);
    if (begun && plays == 0) {
      // A round saved by release 1.0.0 has no entry in the played boards.
      scores.played().add(deal.challenge().board());
    }
  }

  /** Returns an attempt whose clock waits for {@link #resume}. */
  static Attempt waiting(Deal deal, Scores scores, Ticker ticker, ToneListener tones) {
    Round round = Round.start(deal.challenge(), ticker, tones);
    round.pause();
    return new Attempt(deal, round, scores, false);
  }

  static Attempt restored(Deal deal, Round round, Scores scores) {
    return new Attempt(deal, round, scores, true);
  }

  /** Uncovers the board. From then on, any other round on it is a replay. */
  void resume() {
    if (!begun) {
      begun = true;
      // Another window may have played it since it was dealt.
      replay = scores.played().count(deal.challenge().board()) > 0;
      scores.played().add(deal.challenge().board());
    }
    round.resume();
  }

  /** Saves the score if it is a new best, even for an abandoned round. */
  void recordScore() {
    if (isNewBest()) {
      scores.submit(deal.challenge().mode(), round.score());
    }
  }

  /** Returns whether the board has been uncovered. */
  public boolean hasBegun() {
    return begun;
  }

  public boolean isPlaying() {
    return !round.isPaused() && !round.isOver();
  }

  /** Returns whether the player has seen this board before, so that it sets no best score. */
  public boolean isReplay() {
    return replay;
  }

  public boolean isNewBest() {
    return !replay && round.score() > bestBefore;
  }

  public int best() {
    return isNewBest() ? round.score() : bestBefore;
  }

  /** Returns whether the board had words to find, and has none left. */
  public boolean hasFoundAll() {
    RoundResult result = round.result();
    return result.missed().isEmpty() && !result.found().isEmpty();
  }

  /** Returns a folded word as it is shown: if the player has found it, as they spelled it. */
  public String spelling(String word) {
    return round.guesses().stream()
        .filter(guess -> guess.isAccepted() && guess.word().equals(word))
        .map(Verdict::spelling)
        .findFirst()
        .orElseGet(() -> deal.challenge().spelling(word));
  }

  public Deal deal() {
    return deal;
  }

  public Round round() {
    return round;
  }

  public Selection selection() {
    return selection;
  }

  Scores scores() {
    return scores;
  }
}
