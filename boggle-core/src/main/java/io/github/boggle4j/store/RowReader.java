package io.github.boggle4j.store;

import io.github.boggle4j.text.ParseException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads the rows of a saved game in their fixed order, and says where they are damaged. */
final class RowReader {
  private final RowText text;
  private int next;

  private RowReader(RowText text) {
    this.text = text;
  }

  /**
   * Reads rows.
   *
   * @throws ParseException if they are damaged
   */
  static SavedGame read(RowText text) {
    RowText.Format format = text.format();
    String name = "saved " + format.kind();
    if (text.version() == 0) {
      throw new ParseException(
          "this is no " + name + ": it does not begin with \"boggle4j " + format.kind() + "\"",
          1,
          1);
    }
    if (!text.complete()) {
      throw new ParseException("the " + name + " is cut short", text.rows().size() + 1, 1);
    }
    RowReader reader = new RowReader(text);
    try {
      return SavedGame.read(reader, format);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      String cause = e instanceof ParseException parse ? parse.reason() : e.getMessage();
      throw new ParseException("the " + name + " is damaged: " + cause, reader.next + 1, 1);
    }
  }

  int version() {
    return text.version();
  }

  boolean hasNext() {
    return next < text.rows().size();
  }

  boolean hasNext(String key) {
    return hasNext() && text.rows().get(next).get(0).equals(key);
  }

  /**
   * Returns the fields after a row's key. Those at its end may be missing, if an editor trimmed
   * them.
   */
  List<String> fields(String key, int count) {
    boolean present = hasNext(key);
    next++;
    if (!present) {
      throw new IllegalArgumentException("expected a row \"" + key + "\"");
    }
    List<String> row = text.rows().get(next - 1);
    if (row.size() > count + 1) {
      throw new IllegalArgumentException("the row \"" + key + "\" has too many fields");
    }
    List<String> fields = new ArrayList<>(row.subList(1, row.size()));
    fields.addAll(Collections.nCopies(count - fields.size(), ""));
    return fields;
  }

  String value(String key) {
    return fields(key, 1).get(0);
  }
}
