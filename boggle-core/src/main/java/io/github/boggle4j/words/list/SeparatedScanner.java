package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads "cat,dog,eel", on one line or wrapped, and tells it from a table whose first column is the
 * word.
 */
final class SeparatedScanner {
  /** More one-word cells in a line than this are no table's columns. */
  private static final int MAX_COLUMNS = 8;

  /**
   * So many cells before a comma at the end of every line are a wrapped list, not a table with an
   * empty column.
   */
  private static final int MIN_WRAPPED = 4;

  private final Entries entries;
  private final String separators;
  private final StringBuilder field = new StringBuilder();
  private boolean lineStart = true;
  private boolean first = true;

  SeparatedScanner(List<String> sample, Entries entries) {
    this.entries = entries;
    this.separators = separators(sample);
    if (sample.size() > 1
        && Row.of(sample.get(0), separators).filled() > 1
        && Row.of(sample.get(1), separators).filled() > 1) {
      entries.note("every comma-separated cell was read as a word");
    }
  }

  /** On several lines, a tab or a bar begins a definition. */
  private static String separators(List<String> sample) {
    return sample.size() == 1 ? ",;\t|" : ",;";
  }

  /** A line's cells: all of them, those not empty, and those that could be a word. */
  private record Row(int cells, int filled, int words, boolean endsOpen, boolean quotesAComma) {
    static Row of(String line, String separators) {
      if (separators.length() == 2 && line.indexOf(',') < 0 && line.indexOf(';') < 0) {
        return new Row(1, 1, 1, false, false);
      }
      String text = Letters.strip(line.split("\\s#", 2)[0]);
      List<String> cells = Arrays.stream(text.split("[" + separators + "]", -1)).toList();
      List<String> filled =
          cells.stream().map(SeparatedScanner::unquote).filter(cell -> !cell.isEmpty()).toList();
      long words =
          filled.stream()
              .filter(
                  cell ->
                      cell.chars()
                          .noneMatch(c -> Letters.isSpace((char) c) || Character.isDigit(c)))
              .count();
      // One pair of quotes around the whole line is a string; any other split pair is a cell.
      boolean quotesAComma =
          cells.subList(Math.min(1, cells.size() - 1), cells.size() - 1).stream()
              .anyMatch(cell -> cell.chars().filter(c -> c == '"').count() % 2 == 1);
      return new Row(cells.size(), filled.size(), (int) words, text.endsWith(","), quotesAComma);
    }
  }

  static boolean fits(List<String> sample) {
    List<Row> all = new ArrayList<>();
    for (String line : sample) {
      all.add(Row.of(line, separators(sample)));
    }
    List<Row> rows = new ArrayList<>();
    int cells = 0;
    int words = 0;
    int widest = 0;
    for (Row row : all) {
      if (row.quotesAComma()) {
        return false;
      } else if (row.filled() > 1) {
        rows.add(row);
        cells += row.filled();
        words += row.words();
        widest = Math.max(widest, row.filled());
      }
    }
    if (rows.isEmpty() || all.size() - rows.size() > 2 || 3 * words < 2 * cells) {
      return false;
    }
    if (widest > MAX_COLUMNS) {
      return true;
    }
    return rows.size() == 1
        ? all.get(0).filled() > 1 || !Letters.isWord(sample.get(0))
        : isWrapped(rows, sample);
  }

  private static boolean isWrapped(List<Row> rows, List<String> sample) {
    List<Row> unfinished = rows.subList(0, rows.size() - 1);
    Row last = rows.get(rows.size() - 1);
    boolean shorterAtTheEnd = last.cells() < rows.get(0).cells();
    return unfinished.stream().allMatch(row -> row.endsOpen() && row.cells() == row.filled() + 1)
        && (shorterAtTheEnd || rows.get(0).filled() >= MIN_WRAPPED || ascends(sample));
  }

  /** A sorted list keeps its order across a row, as a table's columns do not. */
  private static boolean ascends(List<String> sample) {
    List<String> cells =
        sample.stream()
            .filter(line -> line.indexOf(',') >= 0)
            .flatMap(line -> Arrays.stream(line.split(",")))
            .map(SeparatedScanner::unquote)
            .toList();
    long descents =
        IntStream.range(1, cells.size())
            .filter(i -> cells.get(i - 1).compareToIgnoreCase(cells.get(i)) > 0)
            .count();
    // Accents and other collations put a few words out of this order.
    return cells.size() > MAX_COLUMNS && 10 * descents < cells.size();
  }

  void scan(TextInput input) throws IOException {
    boolean comment = false;
    for (int c = 0, previous = '\n'; c != TextInput.END; previous = c) {
      c = input.read();
      boolean endsLine = c == '\n' || c == TextInput.END;
      comment = !endsLine && (comment || (c == '#' && Letters.isSpace((char) previous)));
      if (endsLine || (!comment && separators.indexOf(c) >= 0)) {
        endField(endsLine);
      } else if (!comment && field.length() < LineScanner.MAX_RECORD) {
        field.append((char) c);
      }
    }
  }

  private void endField(boolean endsLine) {
    String entry = unquote(field.toString());
    if (field.length() == LineScanner.MAX_RECORD) {
      entries.skip(SkipReason.TOO_LONG, entry);
    } else if (first && lineStart && endsLine && !entry.isEmpty() && !Letters.isWord(entry)) {
      entries.skip(SkipReason.TITLE, entry);
    } else if (!entry.isEmpty()) {
      entries.add(entry);
    }
    first &= entry.isEmpty();
    field.setLength(0);
    lineStart = endsLine;
  }

  private static String unquote(String field) {
    String text = Letters.strip(field);
    boolean singleQuoted = text.length() > 1 && text.startsWith("'") && text.endsWith("'");
    return Letters.strip(
        singleQuoted ? text.substring(1, text.length() - 1) : text.replace("\"", ""));
  }
}
