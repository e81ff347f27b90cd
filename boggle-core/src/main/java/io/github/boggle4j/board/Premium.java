package io.github.boggle4j.board;

import io.github.boggle4j.internal.letters.Letters;
import java.util.List;

/**
 * A multiplier that lies on a cell, written after its tile as in {@code T(DL)}. See {@link
 * Board#withPremiums}.
 *
 * <p>A letter premium multiplies the letter values of its tile, and does nothing under a scorer
 * that has none. A word premium multiplies the whole word, and several multiply each other.
 */
public enum Premium {
  /** {@code DL}: the tile's letters count twice. */
  DOUBLE_LETTER("DL", 2, 1),

  /** {@code TL}: the tile's letters count three times. */
  TRIPLE_LETTER("TL", 3, 1),

  /** {@code DW}: the word counts twice. */
  DOUBLE_WORD("DW", 1, 2),

  /** {@code TW}: the word counts three times. */
  TRIPLE_WORD("TW", 1, 3);

  private final String label;
  private final int letterMultiplier;
  private final int wordMultiplier;

  Premium(String label, int letterMultiplier, int wordMultiplier) {
    this.label = label;
    this.letterMultiplier = letterMultiplier;
    this.wordMultiplier = wordMultiplier;
  }

  /**
   * Returns the premium with a label, in any case.
   *
   * @param label {@code DL}, {@code TL}, {@code DW} or {@code TW}
   * @return the premium
   * @throws IllegalArgumentException if the label is none of these
   */
  public static Premium of(String label) {
    for (Premium premium : values()) {
      if (premium.label.equalsIgnoreCase(label)) {
        return premium;
      }
    }
    throw new IllegalArgumentException(
        "unknown premium " + Letters.quote(label) + "; choose from " + List.of(values()));
  }

  /** Returns what the tile's letter values are multiplied by: 1 for a word premium. */
  public int letterMultiplier() {
    return letterMultiplier;
  }

  /** Returns what the word's points are multiplied by: 1 for a letter premium. */
  public int wordMultiplier() {
    return wordMultiplier;
  }

  /** Returns the label, such as {@code "DL"}. */
  @Override
  public String toString() {
    return label;
  }
}
