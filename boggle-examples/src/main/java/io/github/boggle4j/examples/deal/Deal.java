package io.github.boggle4j.examples.deal;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.language.Language;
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
  /** Returns whether the words are the bundled English, the only ones that have definitions. */
  public boolean isEnglish() {
    return challenge.language().filter(Language.english()::equals).isPresent();
  }
}
