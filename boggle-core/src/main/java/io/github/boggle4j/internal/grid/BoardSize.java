package io.github.boggle4j.internal.grid;

/** The sizes that a board may have. */
public final class BoardSize {
  /** The most rows, and the most columns. */
  public static final int MAX_SIDE = 1000;

  /** The limit, in the words that errors use. */
  public static final String LIMIT = "a board is 1x1 to 1,000x1,000";

  private BoardSize() {}

  /** Refuses a size that no board may have. */
  public static void check(int rows, int columns) {
    if (rows < 1 || columns < 1 || rows > MAX_SIDE || columns > MAX_SIDE) {
      throw new IllegalArgumentException(LIMIT + ", not " + rows + "x" + columns);
    }
  }

  /** Also refuses a count of tiles or dice that does not fill the board. */
  public static void check(int rows, int columns, int count, String what) {
    check(rows, columns);
    if (count != rows * columns) {
      String rule = "a " + rows + "x" + columns + " board takes " + rows * columns + " " + what;
      throw new IllegalArgumentException(rule + ", not " + count);
    }
  }
}
