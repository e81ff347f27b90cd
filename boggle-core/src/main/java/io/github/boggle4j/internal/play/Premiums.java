package io.github.boggle4j.internal.play;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.seeds.SeededRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays a mode's premiums on a board. Seeds and dailies depend on this, so it never changes. */
public final class Premiums {
  /** Keeps the premiums' places independent of the tiles that the same seed rolls. */
  private static final long STREAM = 0x5052454D49554D53L;

  private Premiums() {}

  /** Gives a board a mode's premiums, on cells that the seed picks, and its rule for diagonals. */
  public static Board lay(GameMode mode, Board rolled, long seed) {
    Board board = mode.hasDiagonals() ? rolled : rolled.withoutDiagonals();
    if (mode.premiums().isEmpty()) {
      return board;
    }
    List<Cell> open =
        board.cells().stream().filter(cell -> !board.tile(cell).isBlocked()).collect(toList());
    List<Cell> chosen = new SeededRandom(seed ^ STREAM).shuffled(open);
    Map<Cell, Premium> laid = new HashMap<>();
    for (int i = 0; i < Math.min(mode.premiums().size(), chosen.size()); i++) {
      laid.put(chosen.get(i), mode.premiums().get(i));
    }
    return board.withPremiums(laid);
  }
}
