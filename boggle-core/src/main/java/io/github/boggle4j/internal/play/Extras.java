package io.github.boggle4j.internal.play;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.seeds.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lays a mode's blanks and premiums on a board. Seeds and dailies depend on this, so it never
 * changes.
 */
public final class Extras {
  // These keep the places independent of each other, and of the tiles that the same seed rolls.
  private static final long PREMIUM_STREAM = 0x5052454D49554D53L;
  private static final long BLANK_STREAM = 0x424C414E4B53L;

  private Extras() {}

  /** Gives a board a mode's extras, on cells that the seed picks, and its rule for diagonals. */
  public static Board lay(GameMode mode, Board rolled, long seed) {
    Board board = rolled;
    if (mode.blanks() > 0) {
      List<Tile> tiles = new ArrayList<>(rolled.tiles());
      for (Cell cell : pick(rolled, mode.blanks(), seed ^ BLANK_STREAM)) {
        tiles.set(cell.row() * rolled.columns() + cell.column(), Tile.BLANK);
      }
      board = Board.of(rolled.rows(), rolled.columns(), tiles);
    }
    if (!mode.premiums().isEmpty()) {
      Map<Cell, Premium> laid = new HashMap<>();
      for (Cell cell : pick(board, mode.premiums().size(), seed ^ PREMIUM_STREAM)) {
        laid.put(cell, mode.premiums().get(laid.size()));
      }
      board = board.withPremiums(laid);
    }
    return mode.hasDiagonals() ? board : board.withoutDiagonals();
  }

  private static List<Cell> pick(Board board, int count, long seed) {
    List<Cell> open =
        board.cells().stream().filter(cell -> !board.tile(cell).isBlocked()).collect(toList());
    return new SeededRandom(seed).shuffled(open).subList(0, Math.min(count, open.size()));
  }
}
