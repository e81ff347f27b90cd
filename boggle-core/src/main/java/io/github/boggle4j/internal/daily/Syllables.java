package io.github.boggle4j.internal.daily;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.pack.Vowels;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rates how many words a roll is likely to hold, in any language, from the dice alone. Daily boards
 * depend on every detail here, so none may change.
 *
 * <p>Each pair of a vowel and a consonant that touch counts once. It adds the number of faces that
 * show the vowel, times the square of the number that show the consonant.
 */
final class Syllables {
  private final Map<Tile, Face> faces = new HashMap<>();

  /** The pairs of cells that touch, each once, as indexes into a board's tiles. */
  private final List<int[]> neighbours = new ArrayList<>();

  private record Face(int number, boolean isVowel, long count) {}

  Syllables(GameMode mode) {
    Map<Tile, Long> counts = new HashMap<>();
    mode.dice()
        .dice()
        .forEach(die -> die.faces().forEach(tile -> counts.merge(tile, 1L, Long::sum)));
    counts.forEach(
        (tile, count) ->
            faces.put(
                tile, new Face(faces.size(), Vowels.begin(tile), tile.isBlocked() ? 0 : count)));
    Board shape = mode.roll(0);
    List<Cell> cells = shape.cells();
    for (int one = 0; one < cells.size(); one++) {
      int end = Math.min(cells.size(), one + shape.columns() + 2);
      for (int other = one + 1; other < end; other++) {
        if (shape.touches(cells.get(one), cells.get(other))) {
          neighbours.add(new int[] {one, other});
        }
      }
    }
  }

  long rate(Board roll) {
    Face[] shown = roll.tiles().stream().map(faces::get).toArray(Face[]::new);
    BitSet counted = new BitSet();
    long rating = 0;
    for (int[] cells : neighbours) {
      Face one = shown[cells[0]];
      Face other = shown[cells[1]];
      int pair =
          Math.min(one.number, other.number) * faces.size() + Math.max(one.number, other.number);
      if (one.isVowel != other.isVowel && !counted.get(pair)) {
        counted.set(pair);
        rating += one.count * other.count * (one.isVowel ? other : one).count;
      }
    }
    return rating;
  }
}
