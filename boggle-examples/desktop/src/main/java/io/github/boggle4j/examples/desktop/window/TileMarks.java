package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.game.Hints;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is drawn on the tiles besides a path.
 *
 * @param counts the number in a tile's corner
 * @param dimmed the tiles that no word still to find can use
 * @param ringed the tile whose missed words are listed
 */
record TileMarks(Map<Cell, Integer> counts, Set<Cell> dimmed, Set<Cell> ringed) {
  static final TileMarks NONE = new TileMarks(Map.of(), Set.of(), Set.of());

  static TileMarks of(Hints hints, Board board) {
    return new TileMarks(
        board.cells().stream()
            .filter(cell -> hints.startingAt(cell) > 0)
            .collect(Collectors.toMap(cell -> cell, hints::startingAt)),
        board.cells().stream().filter(cell -> hints.using(cell) == 0).collect(Collectors.toSet()),
        Set.of());
  }

  static TileMarks ring(Cell cell) {
    return new TileMarks(Map.of(), Set.of(), Set.of(cell));
  }
}
