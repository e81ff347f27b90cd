package io.github.boggle4j.internal.grid;

/** The one definition of which cells touch. Every search builds its tables from it. */
public final class Neighbours {
  private Neighbours() {}

  /** Returns whether two cells touch, given their distance in rows and in columns. */
  public static boolean touch(long rowsApart, long columnsApart, boolean diagonals) {
    long down = Math.abs(rowsApart);
    long across = Math.abs(columnsApart);
    return (diagonals ? Math.max(down, across) : down + across) == 1;
  }
}
