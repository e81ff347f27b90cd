package io.github.boggle4j.puzzle;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;

/** Which dice a mode is rolled with in a language. */
final class LanguageDice {
  private LanguageDice() {}

  /** The standard modes' dice give way to the language's own. Any others were chosen, and stay. */
  static GameMode apply(GameMode mode, Language language) {
    boolean standard =
        GameMode.standardModes().stream().map(GameMode::dice).anyMatch(mode.dice()::equals);
    return standard ? mode.withDiceOf(language) : mode;
  }
}
