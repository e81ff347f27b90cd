package io.github.boggle4j.match;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.ScoredWord;

/**
 * A word in a player's standing.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class PlayedWord {
  private final ScoredWord found;
  private final boolean shared;
  private final boolean counts;
  private final boolean bonus;

  PlayedWord(ScoredWord found, boolean shared, boolean counts, boolean bonus) {
    this.found = found;
    this.shared = shared;
    this.counts = counts;
    this.bonus = bonus;
  }

  /** Returns the word, folded and in lower case. */
  public String word() {
    return found.word();
  }

  /** Returns the path that the player used. */
  public TilePath path() {
    return found.path();
  }

  /** Returns what the word is worth if it {@link #counts}. */
  public int points() {
    return found.points();
  }

  /** Returns whether another player found it too; if not, it is unique. */
  public boolean isShared() {
    return shared;
  }

  /** Returns whether it scores for this player under the match's rule. */
  public boolean counts() {
    return counts;
  }

  /**
   * Returns whether it is outside the challenge's words, as an offensive word is. Think twice
   * before showing it to others.
   */
  public boolean isBonus() {
    return bonus;
  }

  @Override
  public String toString() {
    return counts ? found.toString() : word() + " (struck out)";
  }
}
