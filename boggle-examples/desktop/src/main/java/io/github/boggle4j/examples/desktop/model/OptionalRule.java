package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.board.Premium;
import io.github.boggle4j.game.GameMode;
import java.util.List;

/** A rule that a player can switch on. */
public enum OptionalRule {
  COMMON_WORDS("Common words only", "Rare words still score, as a bonus."),
  PREMIUMS("Premium tiles", "Two tiles double a word's points, and one triples them."),
  SIDES_ONLY("No diagonals", "Tiles touch by their sides only."),
  BLANK("Blank tile", "One tile stands for any letter.");

  private final String label;
  private final String explanation;

  OptionalRule(String label, String explanation) {
    this.label = label;
    this.explanation = explanation;
  }

  GameMode applyTo(GameMode mode) {
    return switch (this) {
      case COMMON_WORDS -> mode.withCommonWordsOnly();
      // Letter premiums would do nothing, since the game scores a word by its length.
      case PREMIUMS ->
          mode.withPremiums(List.of(Premium.DOUBLE_WORD, Premium.DOUBLE_WORD, Premium.TRIPLE_WORD));
      case SIDES_ONLY -> mode.withoutDiagonals();
      case BLANK -> mode.withBlanks(1);
    };
  }

  boolean isIn(GameMode mode) {
    return switch (this) {
      case COMMON_WORDS -> mode.isCommonWordsOnly();
      case PREMIUMS -> !mode.premiums().isEmpty();
      case SIDES_ONLY -> !mode.hasDiagonals();
      case BLANK -> mode.blanks() > 0;
    };
  }

  public String label() {
    return label;
  }

  public String explanation() {
    return explanation;
  }
}
