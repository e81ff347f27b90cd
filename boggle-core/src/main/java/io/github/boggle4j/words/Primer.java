package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a search once when the first solver of its kind is built, so that the first real board does
 * not wait for classes, scratch memory and the first compilation.
 */
final class Primer {
  private static final Board BOARD = board("t", "e", "r", "s", "a", "i", "l", "n", "qu");

  /** The pairs of solver and dictionary classes that have run. */
  private static final Set<List<Class<?>>> PRIMED = ConcurrentHashMap.newKeySet();

  private Primer() {}

  /** {@link Board#parse} would load the parser for callers who never use it. */
  private static Board board(String... letters) {
    List<Tile> tiles = new ArrayList<>();
    for (String tile : letters) {
      tiles.add(Tile.of(tile));
    }
    return Board.of(3, 3, tiles);
  }

  static <S extends Solver> S primed(S solver) {
    Dictionary dictionary = solver.dictionary();
    // A dictionary of the user's may be slow, or count its calls, so it is asked nothing unbidden.
    boolean ours = dictionary instanceof TrieDictionary || dictionary instanceof HashSetDictionary;
    if (ours && PRIMED.add(List.of(solver.getClass(), dictionary.getClass()))) {
      solver.solve(BOARD).words();
    }
    return solver;
  }
}
