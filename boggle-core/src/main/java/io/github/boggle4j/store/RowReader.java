package io.github.boggle4j.store;

import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Reads the rows of a saved game in their fixed order, and says where they are damaged. */
final class RowReader {
  private final RowText text;
  private int next;

  private RowReader(RowText text) {
    this.text = text;
  }

  /**
   * Reads a text.
   *
   * @throws ParseException if it is damaged, of another kind or of a newer version
   */
  static <T> T read(String text, RowText.Format format, Function<RowReader, T> parser) {
    RowText rows;
    try {
      rows = RowText.parse(text, format);
    } catch (ParseException e) {
      throw new ParseException("the text " + e.reason(), 1, 1);
    }
    return read(rows, format, parser);
  }

  /**
   * Reads rows.
   *
   * @throws ParseException if they are damaged
   */
  static <T> T read(RowText text, RowText.Format format, Function<RowReader, T> parser) {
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
      return parser.apply(reader);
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
    if (row.size() == count + 1) {
      return row.subList(1, row.size());
    }
    List<String> fields = new ArrayList<>(row.subList(1, row.size()));
    fields.addAll(Collections.nCopies(count - fields.size(), ""));
    return fields;
  }

  String value(String key) {
    return fields(key, 1).get(0);
  }

  boolean flag(String key) {
    String value = value(key);
    if (!value.equals("true") && !value.equals("false")) {
      throw new IllegalArgumentException(
          key + " is " + Letters.quote(value) + ", not true or false");
    }
    return value.equals("true");
  }

  static Duration time(String text) {
    Duration time = Duration.parse(text);
    if (time.isNegative()) {
      throw new IllegalArgumentException("the time " + time + " is negative");
    }
    return time;
  }
}
