package io.github.boggle4j.board;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Why a list of cells is not a legal path.
 *
 * @param kind the rule that is broken
 * @param index where in the list it is first broken, from 0
 * @param cell the cell at that index
 */
public record PathFault(Kind kind, int index, Cell cell) {

  /** The rules of a path. */
  public enum Kind {
    /** The cell is not on the board. */
    OFF_BOARD("is off the board"),
    /** The cell is blocked. */
    BLOCKED("is blocked"),
    /** The cell is already in the path. */
    REUSED("is used twice"),
    /** The cell does not touch the one before it. */
    NOT_ADJACENT("does not touch the cell before it"),
    /** The cell has a prefix tile, and is not the first. */
    PREFIX_NOT_FIRST("has a prefix, which can only start a word"),
    /** The cell before this one has a suffix tile. */
    AFTER_SUFFIX("follows a suffix, which can only end a word");

    private final String phrase;

    Kind(String phrase) {
      this.phrase = phrase;
    }
  }

  /** Returns a sentence such as "cell (0, 2) is blocked". */
  @Override
  public String toString() {
    return "cell " + cell + " " + kind.phrase;
  }

  static Optional<PathFault> firstIn(List<Cell> cells, Board board) {
    Set<Cell> used = new HashSet<>();
    Cell previous = null;
    for (Cell cell : cells) {
      Kind kind = null;
      if (!board.contains(cell)) {
        kind = Kind.OFF_BOARD;
      } else if (board.tile(cell).isBlocked()) {
        kind = Kind.BLOCKED;
      } else if (used.contains(cell)) {
        kind = Kind.REUSED;
      } else if (previous != null && !board.touches(previous, cell)) {
        kind = Kind.NOT_ADJACENT;
      } else if (previous != null && board.tile(cell).kind() == Tile.Kind.PREFIX) {
        kind = Kind.PREFIX_NOT_FIRST;
      } else if (previous != null && board.tile(previous).kind() == Tile.Kind.SUFFIX) {
        kind = Kind.AFTER_SUFFIX;
      }
      if (kind != null) {
        return Optional.of(new PathFault(kind, used.size(), cell));
      }
      used.add(cell);
      previous = cell;
    }
    return Optional.empty();
  }
}
