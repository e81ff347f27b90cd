package io.github.boggle4j.words;

import io.github.boggle4j.internal.letters.Letters;
import java.util.Arrays;
import java.util.Locale;

/** Where a list has its words. */
public enum Layout {
  PLAIN,
  COLUMNS,
  DEFINITIONS,
  SEPARATED,
  JSON;

  /** Returns the layout that users call by this name. */
  public static Layout named(String name) {
    for (Layout layout : values()) {
      if (layout.name().equalsIgnoreCase(name)) {
        return layout;
      }
    }
    throw new IllegalArgumentException(
        "unknown layout " + Letters.quote(name) + "; choose from " + Arrays.toString(values()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
