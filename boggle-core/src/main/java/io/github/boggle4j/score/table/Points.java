package io.github.boggle4j.score.table;

/** Keeps totals from wrapping around. */
public final class Points {
  private Points() {}

  /** Returns a total that was summed as a long. */
  public static int toInt(long total) {
    if ((int) total != total) {
      throw new ArithmeticException("a total of " + total + " points does not fit an int");
    }
    return (int) total;
  }
}
