package io.github.boggle4j.puzzle.optimizer;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.internal.dice.DiceMatching;
import io.github.boggle4j.internal.grid.BoardSize;
import io.github.boggle4j.internal.seeds.SeededRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The boards that a search may visit, and the small changes that lead from one to the next. */
public final class BoardSpace {
  private final int rows;
  private final int columns;
  private final List<Tile> tiles;
  private final @Nullable DiceSet dice;
  private final boolean diagonals;
  private final @Nullable DiceMatching<Tile> matching;

  private BoardSpace(
      int rows, int columns, Collection<Tile> tiles, @Nullable DiceSet dice, boolean diagonals) {
    this.rows = rows;
    this.columns = columns;
    this.tiles =
        tiles.stream().distinct().sorted(Comparator.comparing(Tile::letters)).collect(toList());
    this.dice = dice;
    this.diagonals = diagonals;
    this.matching = dice == null ? null : new DiceMatching<>(dice, face -> face);
  }

  public static BoardSpace of(int rows, int columns, Collection<Tile> tiles) {
    BoardSize.check(rows, columns);
    if (tiles.isEmpty()) {
      throw new IllegalArgumentException("there are no tiles to choose from");
    }
    return new BoardSpace(rows, columns, tiles, null, true);
  }

  public static BoardSpace of(DiceSet dice) {
    return new BoardSpace(
        dice.rows(),
        dice.columns(),
        dice.dice().stream().flatMap(die -> die.faces().stream()).collect(toList()),
        dice,
        true);
  }

  public BoardSpace withoutDiagonals() {
    return new BoardSpace(rows, columns, tiles, dice, false);
  }

  private Board board(List<Tile> rowByRow) {
    Board board = Board.of(rows, columns, rowByRow);
    return diagonals ? board : board.withoutDiagonals();
  }

  int cells() {
    return rows * columns;
  }

  List<Tile> tiles() {
    return tiles;
  }

  Board random(SeededRandom random) {
    if (dice != null) {
      return board(dice.roll(random.nextLong()).tiles());
    }
    return board(Stream.generate(() -> random.pick(tiles)).limit(cells()).collect(toList()));
  }

  /**
   * Returns a board with one tile changed, or null if that is no change or the dice cannot show it.
   */
  @Nullable Board changed(Board board, int cell, Tile tile) {
    List<Tile> next = new ArrayList<>(board.tiles());
    return next.set(cell, tile).equals(tile) || !canShow(next) ? null : board(next);
  }

  /** Returns a board with two tiles swapped, or null if they are alike. */
  @Nullable Board swapped(Board board, int one, int other) {
    List<Tile> next = new ArrayList<>(board.tiles());
    Collections.swap(next, one, other);
    return next.get(one).equals(next.get(other)) ? null : board(next);
  }

  public boolean canShow(List<Tile> board) {
    return matching == null || matching.shortOf(board).isEmpty();
  }

  /** Returns the first, in the order of its letters, of a board's turns and mirror images. */
  public Board canonical(Board board) {
    List<Tile> original = board.tiles();
    List<Tile> first = original;
    for (int symmetry = 1; symmetry < (rows == columns ? 8 : 4); symmetry++) {
      List<Tile> image = new ArrayList<>(cells());
      for (int cell = 0; cell < cells(); cell++) {
        int row = (symmetry & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
        int column = (symmetry & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
        image.add(
            original.get((symmetry & 4) == 0 ? row * columns + column : column * columns + row));
      }
      first = compare(image, first) < 0 ? image : first;
    }
    return board(first);
  }

  static int compare(List<Tile> one, List<Tile> other) {
    for (int i = 0; i < one.size(); i++) {
      int order = one.get(i).letters().compareTo(other.get(i).letters());
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }
}
