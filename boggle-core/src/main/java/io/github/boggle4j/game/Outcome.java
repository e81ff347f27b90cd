package io.github.boggle4j.game;

/** What became of a guess. Where several refusals apply, the first in this order is given. */
public enum Outcome {
  /** The word is new, and scores. */
  ACCEPTED,
  /** The round is over. */
  OVER,
  /** The round is paused. */
  PAUSED,
  /** The word has fewer letters than the mode asks for. */
  TOO_SHORT,
  /** No legal path spells the word. */
  NOT_ON_BOARD,
  /** The word was accepted earlier. */
  ALREADY_FOUND,
  /** The dictionary does not have the word. */
  NOT_A_WORD
}
