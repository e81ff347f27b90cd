package io.github.boggle4j.words.list;

/**
 * All that a layout needs to know of a line.
 *
 * @param indent in spaces; a tab or an empty cell counts as two
 * @param remark whether it begins with a semicolon, as a remark or an empty cell does
 * @param numbered whether a rank or a count stands before the entry
 * @param capitalised whether the entry is written as a name or a title is
 * @param row whether it holds several cells that could all be entries
 * @param quoted whether a quote on an earlier line is still open
 */
record Shape(
    int indent,
    boolean remark,
    boolean numbered,
    boolean capitalised,
    Tail tail,
    boolean row,
    boolean quoted) {
  /** A word in lower case, alone on its line. */
  static final Shape BARE = new Shape(0, false, false, false, Tail.NOTHING, false, false);

  /** What follows the entry. */
  enum Tail {
    NOTHING,
    /** {@code cat 12} */
    NUMBER,
    /** {@code cat: a pet}, or the same with a tab or a dash. */
    GLOSS,
    /** {@code cat (n.)}, with any bracket. */
    BRACKET,
    /** {@code cat,pet} or {@code act:up}: a column, if the list is a table. */
    CELL,
    /** {@code cat a pet} or {@code ice cream}: a definition, if the list has them. */
    WORDS
  }
}
