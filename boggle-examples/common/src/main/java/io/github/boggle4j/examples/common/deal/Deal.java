package io.github.boggle4j.examples.common.deal;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.puzzle.DailyPuzzle;
import org.jspecify.annotations.Nullable;

/**
 * A game that is ready to start.
 *
 * @param daily the puzzle, if this is a board of the day
 * @param origin where the board came from, in a word or two
 * @param warning what the player should know first, or empty
 */
public record Deal(
    Challenge challenge, @Nullable DailyPuzzle daily, String origin, String warning) {
  /** Returns whether the words are a language's. A plain list does not say which are common. */
  public boolean hasLanguage() {
    return challenge.dictionary().equals(challenge.language().dictionary());
  }

  /** Returns whether the words are English, the only ones that have definitions. */
  public boolean isEnglish() {
    return hasLanguage() && challenge.language().id().equals("en");
  }
}
