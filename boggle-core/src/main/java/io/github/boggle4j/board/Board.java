package io.github.boggle4j.board;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.internal.Grid;
import io.github.boggle4j.text.ParseException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of tiles, up to 1,000 by 1,000.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Board {
  /** The most rows, and the most columns, that a board may have. */
  public static final int MAX_SIDE = 1000;

  private final int rows;
  private final int columns;
  private final Tile[] tiles;

  private Board(int rows, int columns, Tile[] tiles) {
    this.rows = rows;
    this.columns = columns;
    this.tiles = tiles;
  }

  /**
   * Returns a board of these tiles, given row by row.
   *
   * @throws IllegalArgumentException if a side is out of range or the tiles do not fill the board
   */
  public static Board of(int rows, int columns, List<Tile> tiles) {
    Grid.checkSize(rows, columns);
    Tile[] copy = tiles.toArray(new Tile[0]);
    if (copy.length != rows * columns) {
      throw new IllegalArgumentException(
          "a "
              + rows
              + "x"
              + columns
              + " board takes "
              + rows * columns
              + " tiles, not "
              + copy.length);
    }
    for (Tile tile : copy) {
      requireNonNull(tile, "a tile is null");
    }
    return new Board(rows, columns, copy);
  }

  /**
   * Reads a board in the {@linkplain Notation standard notation}, such as {@code
   * "pers/latg/sine/ters"} or {@code "Th E R / Qu # A"}.
   *
   * @throws ParseException if the text is no board, or could be read in two ways
   */
  public static Board parse(String text) {
    return Notation.standard().parse(text);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /**
   * Returns the tile at a row and a column, both from 0.
   *
   * @throws IndexOutOfBoundsException if that is off the board
   */
  public Tile tile(int row, int column) {
    if (!contains(row, column)) {
      throw new IndexOutOfBoundsException(
          new Cell(row, column) + " is off the " + rows + "x" + columns + " board");
    }
    return tiles[row * columns + column];
  }

  /**
   * Returns the tile on a cell.
   *
   * @throws IndexOutOfBoundsException if the cell is off the board
   */
  public Tile tile(Cell cell) {
    return tile(cell.row(), cell.column());
  }

  /** Returns all tiles, row by row. */
  public List<Tile> tiles() {
    return Collections.unmodifiableList(Arrays.asList(tiles));
  }

  /** Returns all cells, row by row. */
  public List<Cell> cells() {
    return IntStream.range(0, tiles.length)
        .mapToObj(i -> new Cell(i / columns, i % columns))
        .toList();
  }

  /** Returns whether a cell is on this board. */
  public boolean contains(Cell cell) {
    return contains(cell.row(), cell.column());
  }

  private boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /** Returns this board turned a quarter clockwise. It holds the same words. */
  public Board rotated() {
    Tile[] turned = new Tile[tiles.length];
    for (int i = 0; i < tiles.length; i++) {
      turned[(i % columns) * rows + rows - 1 - i / columns] = tiles[i];
    }
    return new Board(columns, rows, turned);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && columns == that.columns
        && Arrays.equals(tiles, that.tiles);
  }

  @Override
  public int hashCode() {
    return 31 * columns + Arrays.hashCode(tiles);
  }

  /** Returns one line that {@link #parse} reads back, such as {@code "C A / T Qu"}. */
  @Override
  public String toString() {
    return Notation.standard().format(this);
  }
}
