package io.github.boggle4j.game;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.internal.SeededRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules of a mode that the boxed game does not vary.
 *
 * @param premiums those to lay on each board, sorted by label
 */
record Variant(
    ClockRules clock, boolean diagonals, List<Premium> premiums, boolean commonWordsOnly) {
  static final Variant NONE = new Variant(ClockRules.standard(), true, List.of(), false);

  /** Keeps the premiums' places independent of the tiles that the same seed rolls. */
  private static final long PREMIUM_STREAM = 0x5052454D49554D53L;

  Board lay(Board rolled, long seed) {
    Board board = diagonals ? rolled : rolled.withoutDiagonals();
    if (premiums.isEmpty()) {
      return board;
    }
    List<Cell> open =
        board.cells().stream().filter(cell -> !board.tile(cell).isBlocked()).collect(toList());
    List<Cell> chosen = new SeededRandom(seed ^ PREMIUM_STREAM).shuffled(open);
    Map<Cell, Premium> laid = new HashMap<>();
    for (int i = 0; i < Math.min(premiums.size(), chosen.size()); i++) {
      laid.put(chosen.get(i), premiums.get(i));
    }
    return board.withPremiums(laid);
  }

  /** Returns this part of what a mode's id is made from: nothing for a rule at its default. */
  String idText() {
    return (clock.equals(ClockRules.standard()) ? "" : "\nclock " + clock)
        + (diagonals ? "" : "\nno diagonals")
        + (premiums.isEmpty() ? "" : "\npremiums " + premiums)
        + (commonWordsOnly ? "\ncommon words only" : "");
  }
}
