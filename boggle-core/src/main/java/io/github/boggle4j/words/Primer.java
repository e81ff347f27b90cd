package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import java.util.List;

/**
 * Loads a search's classes and scratch memory when its solver is built, so that the first real
 * board does not wait for them.
 */
final class Primer {
  private static final Board BOARD =
      Board.of(2, 2, List.of(Tile.of("t"), Tile.of("e"), Tile.of("a"), Tile.of("qu")));

  private Primer() {}

  static <S extends Solver> S primed(S solver) {
    // A dictionary of the user's may be slow, or count its calls, so it is asked nothing unbidden.
    if (solver.dictionary() instanceof TrieDictionary
        || solver.dictionary() instanceof HashSetDictionary) {
      solver.solve(BOARD).words();
    }
    return solver;
  }
}
