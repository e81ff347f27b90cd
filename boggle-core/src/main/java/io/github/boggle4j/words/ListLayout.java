package io.github.boggle4j.words;

import java.util.Locale;

/** Where a word list has its words. See {@link WordListReader#withLayout(ListLayout)}. */
public enum ListLayout {
  /** One entry on each line. */
  PLAIN,
  /** The first column of a table. */
  COLUMNS,
  /** The first word of each line. */
  DEFINITIONS,
  /** Every cell of every line. */
  SEPARATED,
  /** The strings of an array, or the keys of an object. */
  JSON;

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
