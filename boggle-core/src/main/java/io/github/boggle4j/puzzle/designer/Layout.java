package io.github.boggle4j.puzzle.designer;

import java.util.List;

/** A way of placing the given words on a {@link Draft}, by small random moves. */
interface Layout {
  /** Puts tiles on all the cells, for a new attempt. */
  void start();

  /** Makes one move, usually on a given cell. */
  void move(int cell);

  /** Takes the last move back. */
  void undo();

  /**
   * Returns how far the words are from placed: 0 if they are. It may stop counting above a limit.
   */
  double cost(double limit);

  /** Makes the next {@link #cost} look at all the words, whatever the last move was. */
  default void forgetCosts() {}

  /** Gives new tiles to the cells that the placed words do not need. */
  default void rollFreeCells() {}

  /** Says what is wrong with the words, given their spellings. */
  List<String> faults(List<String> spellings);
}
