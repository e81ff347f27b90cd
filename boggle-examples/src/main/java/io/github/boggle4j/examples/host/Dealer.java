package io.github.boggle4j.examples.host;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;

/** Decides which words count on a board. */
@FunctionalInterface
public interface Dealer {
  /** Returns the challenge to play on a board that was rolled for a standard mode. */
  Challenge deal(GameMode mode, Board board);
}
