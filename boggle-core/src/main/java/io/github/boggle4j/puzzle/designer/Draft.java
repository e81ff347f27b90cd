package io.github.boggle4j.puzzle.designer;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A board in the making. Its open cells and its tiles are numbered, so a word is traced in
 * nanoseconds.
 */
final class Draft {
  /** Bounds a trace, which is exponential for a word such as "aaaaaaaaab". */
  private static final int MAX_STEPS = 2000;

  /** By open cell: the number of its tile. */
  final int[] tiles;

  final int[][] neighbours;

  /** The last cell of the path that {@link #reach} measured, or -1. */
  int lastCell;

  private final Board shape;
  private final List<Cell> cells = new ArrayList<>();
  private final List<Tile> tileByNumber = new ArrayList<>();
  private final boolean[] used;
  private int longest;
  private int stepsLeft;

  Draft(Request request) {
    List<Tile> blocks = Collections.nCopies(request.rows * request.columns, Tile.BLOCKED);
    Board grid = Board.of(request.rows, request.columns, blocks);
    shape = request.mode.hasDiagonals() ? grid : grid.withoutDiagonals();
    for (Cell cell : request.blocked) {
      if (!shape.contains(cell)) {
        throw new IllegalArgumentException(
            cell + " is off the " + request.rows + "x" + request.columns + " board");
      }
    }
    // Row by row and to and fro, so that most cells touch the next.
    for (Cell cell : shape.cells()) {
      Cell next =
          cell.row() % 2 == 0 ? cell : new Cell(cell.row(), request.columns - 1 - cell.column());
      if (!request.blocked.contains(next)) {
        cells.add(next);
      }
    }
    if (cells.isEmpty()) {
      throw new IllegalArgumentException("every cell is blocked");
    }
    tiles = new int[cells.size()];
    used = new boolean[tiles.length];
    neighbours = new int[tiles.length][];
    Arrays.setAll(
        neighbours,
        cell -> IntStream.range(0, tiles.length).filter(other -> touch(cell, other)).toArray());
  }

  boolean touch(int cell, int other) {
    return shape.touches(cells.get(cell), cells.get(other));
  }

  /** Returns the number of an open cell. */
  int numberOf(Cell cell) {
    return cells.indexOf(cell);
  }

  int number(Tile tile) {
    if (!tileByNumber.contains(tile)) {
      tileByNumber.add(tile);
    }
    return tileByNumber.indexOf(tile);
  }

  Board board() {
    Tile[] all = shape.tiles().toArray(new Tile[0]);
    for (int i = 0; i < tiles.length; i++) {
      all[cells.get(i).row() * shape.columns() + cells.get(i).column()] =
          tileByNumber.get(tiles[i]);
    }
    Board board = Board.of(shape.rows(), shape.columns(), Arrays.asList(all));
    return shape.hasDiagonals() ? board : board.withoutDiagonals();
  }

  /** Returns how many of a word's first tiles can be traced. */
  int reach(int[] word) {
    longest = 0;
    lastCell = -1;
    stepsLeft = MAX_STEPS;
    for (int cell = 0; cell < tiles.length && longest < word.length; cell++) {
      if (tiles[cell] == word[0]) {
        extend(word, cell, 1);
      }
    }
    return longest;
  }

  private void extend(int[] word, int cell, int length) {
    if (length > longest) {
      longest = length;
      lastCell = cell;
    }
    used[cell] = true;
    for (int next : neighbours[cell]) {
      if (longest < word.length && tiles[next] == word[length] && !used[next] && --stepsLeft > 0) {
        extend(word, next, length + 1);
      }
    }
    used[cell] = false;
  }

  /** Returns whether a word can still be traced, or may be, without some cell's tile. */
  boolean canDoWithout(int[] word, int cell) {
    int tile = tiles[cell];
    tiles[cell] = -1;
    boolean isTraced = reach(word) == word.length || stepsLeft <= 0;
    tiles[cell] = tile;
    return isTraced;
  }
}
