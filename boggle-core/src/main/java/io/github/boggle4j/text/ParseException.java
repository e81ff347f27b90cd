package io.github.boggle4j.text;

/** Says why a board, a dice set or a share code cannot be read, and where. */
public final class ParseException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The cause, without the position. */
  private final String reason;

  /** The line, from 1. */
  private final int line;

  /** The column, from 1. */
  private final int column;

  /** Creates an error at a line and a column, both counted from 1. */
  public ParseException(String reason, int line, int column) {
    super(reason + " (line " + line + ", column " + column + ")");
    this.reason = reason;
    this.line = line;
    this.column = column;
  }

  /** Returns the cause, without the position. */
  public String reason() {
    return reason;
  }

  /** Returns the line of the fault, from 1. */
  public int line() {
    return line;
  }

  /** Returns the column of the fault, from 1. */
  public int column() {
    return column;
  }
}
