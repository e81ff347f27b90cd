package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.text.Folding;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells which tiles of a board some words use. */
public final class Coverage {
  private Coverage() {}

  /**
   * Counts the tiles that no path of any word uses, up to {@code most}.
   *
   * @param paths one path of each folded word; others are looked for only where these leave a gap
   */
  public static int deadTiles(Board board, Folding folding, Map<String, TilePath> paths, int most) {
    Set<Cell> used = new HashSet<>();
    paths.values().forEach(used::addAll);
    Grid grid = new Grid(board, folding);
    int dead = 0;
    for (Cell cell : board.cells()) {
      Face face = grid.face(grid.place(cell.row(), cell.column()));
      for (String word : used.contains(cell) ? Set.<String>of() : paths.keySet()) {
        if (!used.contains(cell)
            && (face.isBlank() || face.alternatives().stream().anyMatch(word::contains))) {
          PathFinder.find(
              grid,
              Target.word(word),
              path -> {
                used.addAll(path);
                return !used.contains(cell);
              });
        }
      }
      if (face.choices() > 0 && !used.contains(cell) && ++dead == most) {
        break;
      }
    }
    return dead;
  }
}
