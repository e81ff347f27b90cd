package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.internal.letters.Letters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * One search for the paths of one text, on a board of any size.
 *
 * <p>Plain backtracking is exponential on a board of repeated letters. Four things prevent that:
 * the board must hold enough of each letter; the rest of the text must be spellable if cells could
 * be reused; enough free cells must be within reach; and the neighbour with the fewest free
 * neighbours is tried first, so that no cells are cut off.
 */
public final class PathFinder {
  private final Grid grid;
  private final String text;
  private final boolean mayEndInsideTile;
  private final Predicate<List<Cell>> wantsMore;
  private final WorkMeter meter = new WorkMeter(WorkMeter.DEFAULT_LIMIT);
  private boolean stopped;
  private final boolean[] free;
  private final boolean[] flooded;
  private final int[] places = new int[2 * Letters.MAX_WORD];
  private final int[] flood = new int[2 * Letters.MAX_WORD + 9];

  // Indexed by offset * grid.size() + place.
  private final BitSet judged = new BitSet();
  private final BitSet promising = new BitSet();

  private PathFinder(
      Grid grid, String text, boolean mayEndInsideTile, Predicate<List<Cell>> wantsMore) {
    this.grid = grid;
    this.text = text;
    this.mayEndInsideTile = mayEndInsideTile;
    this.wantsMore = wantsMore;
    this.free = new boolean[grid.size()];
    this.flooded = new boolean[grid.size()];
  }

  /** Gives the paths of a folded text to a visitor, for as long as it answers true. */
  public static void find(
      Grid grid, String text, boolean mayEndInsideTile, Predicate<List<Cell>> wantsMore) {
    new PathFinder(grid, text, mayEndInsideTile, wantsMore).find();
  }

  private void find() {
    if (text.isEmpty() || !freeUsefulCells()) {
      return;
    }
    if (Letters.size(text) > Letters.MAX_WORD) {
      throw new IllegalArgumentException(
          "a word has at most " + Letters.MAX_WORD + " letters, not " + Letters.size(text));
    }
    for (int place = 0; place < grid.size() && !stopped; place++) {
      if (free[place] && isPromising(place, 0)) {
        enter(place, 0, 0);
      }
    }
  }

  /**
   * Frees the cells whose tiles occur in the text, and returns whether they hold all its letters.
   */
  private boolean freeUsefulCells() {
    Map<Character, Integer> lacking = new HashMap<>();
    for (int i = 0; i < text.length(); i++) {
      lacking.merge(text.charAt(i), 1, Integer::sum);
    }
    for (int place = 0; place < grid.size(); place++) {
      String tile = grid.letters(place);
      free[place] = !tile.isEmpty() && lacking.containsKey(tile.charAt(0));
      for (int i = 0; free[place] && i < tile.length(); i++) {
        lacking.computeIfPresent(tile.charAt(i), (letter, count) -> count - 1);
      }
    }
    return Collections.max(lacking.values()) <= 0;
  }

  private void enter(int place, int offset, int depth) {
    meter.step();
    places[depth] = place;
    int next = offset + grid.letters(place).length();
    if (next >= text.length()) {
      stopped = !wantsMore.test(grid.cells(places, depth + 1));
      return;
    }
    free[place] = false;
    if (hasRoom(place, text.length() - next)) {
      for (int neighbour : fewestExitsFirst(place, next)) {
        if (!stopped) {
          enter(neighbour, next, depth + 1);
        }
      }
    }
    free[place] = true;
  }

  private List<Integer> fewestExitsFirst(int place, int offset) {
    List<Integer> neighbours = new ArrayList<>();
    for (int step : grid.steps()) {
      if (free[place + step] && isPromising(place + step, offset)) {
        neighbours.add(place + step);
      }
    }
    neighbours.sort(Comparator.comparingInt(this::exits));
    return neighbours;
  }

  private int exits(int place) {
    int exits = 0;
    for (int step : grid.steps()) {
      exits += free[place + step] ? 1 : 0;
    }
    return exits;
  }

  /**
   * Returns whether the text from an offset could be spelled from a place if cells could be reused.
   */
  private boolean isPromising(int place, int offset) {
    String tile = grid.letters(place);
    if (tile.isEmpty() || !text.startsWith(tile, offset)) {
      return mayEndInsideTile && tile.regionMatches(0, text, offset, text.length() - offset);
    }
    int key = offset * grid.size() + place;
    if (!judged.get(key)) {
      judged.set(key);
      int next = offset + tile.length();
      boolean finishes = next == text.length();
      for (int i = 0; !finishes && i < grid.steps().length; i++) {
        finishes = isPromising(place + grid.steps()[i], next);
      }
      if (finishes) {
        promising.set(key);
      }
    }
    return promising.get(key);
  }

  /** Returns whether the free cells connected to a place hold at least {@code needed} letters. */
  private boolean hasRoom(int place, int needed) {
    int letters = 0;
    int size = 0;
    flood[size++] = place;
    for (int next = 0; next < size && letters < needed; next++) {
      meter.step();
      for (int step : grid.steps()) {
        int neighbour = flood[next] + step;
        if (free[neighbour] && !flooded[neighbour]) {
          flooded[neighbour] = true;
          flood[size++] = neighbour;
          letters += grid.letters(neighbour).length();
        }
      }
    }
    for (int i = 0; i < size; i++) {
      flooded[flood[i]] = false;
    }
    return letters >= needed;
  }
}
