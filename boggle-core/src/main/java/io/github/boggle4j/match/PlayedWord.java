package io.github.boggle4j.match;

import io.github.boggle4j.board.TilePath;

/**
 * A word in a player's standing.
 *
 * @param word the word, folded and in lower case
 * @param spelling the word as it is shown, which follows what the player typed
 * @param points what it is worth if it counts
 * @param path the path that the player used
 * @param isShared whether another player found it too; if not, it is unique
 * @param counts whether it scores for this player under the match's rule
 * @param isBonus whether it is outside the challenge's words, as an offensive word is. Think twice
 *     before showing it to others
 */
public record PlayedWord(
    String word,
    String spelling,
    int points,
    TilePath path,
    boolean isShared,
    boolean counts,
    boolean isBonus) {
  @Override
  public String toString() {
    return word + (counts ? " (" + points + ")" : " (struck out)");
  }
}
