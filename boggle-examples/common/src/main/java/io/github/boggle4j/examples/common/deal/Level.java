package io.github.boggle4j.examples.common.deal;

import io.github.boggle4j.puzzle.Difficulty;
import org.jspecify.annotations.Nullable;

/** How a board is chosen: by its count of common words, or as the dice fall. */
public enum Level {
  EASY("Easy", Difficulty.EASY),
  NORMAL("Normal", Difficulty.NORMAL),
  HARD("Hard", Difficulty.HARD),
  PLAIN("Plain roll", null);

  private final String label;
  private final @Nullable Difficulty difficulty;

  Level(String label, @Nullable Difficulty difficulty) {
    this.label = label;
    this.difficulty = difficulty;
  }

  /** Returns the name that players see. */
  public String label() {
    return label;
  }

  @Nullable Difficulty difficulty() {
    return difficulty;
  }
}
