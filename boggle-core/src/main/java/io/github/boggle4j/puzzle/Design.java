package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import java.util.List;

/**
 * The board that came closest to what a {@link BoardDesigner} was asked for.
 *
 * @param board the board
 * @param faults what is wrong with it, such as {@code lacks "saturn"}; none if it is all that was
 *     asked for
 */
public record Design(Board board, List<String> faults) {
  /** Copies the faults. */
  public Design {
    faults = List.copyOf(faults);
  }

  /** Returns the board, and any faults after it. */
  @Override
  public String toString() {
    return board + (faults.isEmpty() ? "" : ", which " + String.join(" and ", faults));
  }
}
