package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.List;

/** Splits lines into cells, and tells "cat,dog,eel", wrapped or not, from the rows of a table. */
final class Rows {
  /** More cells than this are hardly a table's columns. */
  private static final int MAX_COLUMNS = 8;

  /** So many cells before a last comma are hardly a table with an empty column. */
  private static final int MIN_WRAPPED = 4;

  /** So many rows of a table settle it, and its cells need no more memory. */
  private static final int ENOUGH = 100_000;

  private int rows;
  private int wide;
  private int closed;
  private int closedCells;
  private int cells;
  private int words;
  private int inOrder;
  private boolean quotesAComma;

  /** Returns the cells before any comment, without quotes and without the empty ones. */
  static List<String> split(String line, String separators) {
    List<String> cells = new ArrayList<>();
    for (int start = 0, end = 0; end <= line.length(); end++) {
      boolean comment =
          line.startsWith("#", end) && end > 0 && Letters.isSpace(line.charAt(end - 1));
      if (end == line.length() || comment || separators.indexOf(line.charAt(end)) >= 0) {
        String cell = Letters.strip(line.substring(start, end).replace("\"", ""));
        boolean quoted = cell.length() > 1 && cell.startsWith("'") && cell.endsWith("'");
        if (!cell.isEmpty()) {
          cells.add(quoted ? cell.substring(1, cell.length() - 1) : cell);
        }
        start = end + 1;
        end = comment ? line.length() : end;
      }
    }
    return cells;
  }

  /** Counts a line if it is a row: two of its cells or more are no numbers. */
  boolean add(String line, List<String> row) {
    if (row.size() < 2 || row.stream().filter(cell -> !cell.matches("[-.]?\\d.*")).count() < 2) {
      return false;
    }
    for (int i = 0; i < row.size(); i++) {
      words += row.get(i).chars().anyMatch(c -> c == ' ' || Character.isDigit(c)) ? 0 : 1;
      inOrder += i > 0 && followsClosely(row.get(i - 1), row.get(i)) ? 1 : 0;
    }
    String text = Letters.strip(line);
    rows++;
    cells += row.size();
    wide += row.size() > MAX_COLUMNS ? 1 : 0;
    if (row.size() <= MAX_COLUMNS && (!text.endsWith(",") || text.contains(",,"))) {
      closed++;
      closedCells += row.size();
    }
    quotesAComma |= text.contains("\"") && text.matches("[^,;]*[,;]\\s*\"[^\",;]*[,;].*");
    return true;
  }

  /** As the neighbours in a sorted list do, and a table's columns do not. */
  private static boolean followsClosely(String before, String cell) {
    return !before.isEmpty()
        && !cell.isEmpty()
        && cell.compareToIgnoreCase(before) > 0
        && cell.substring(0, 1).compareToIgnoreCase(before.substring(0, 1)) <= 2;
  }

  /** Returns whether later lines could still make these rows a list. */
  boolean mayBeAList() {
    return closed < ENOUGH && !quotesAComma;
  }

  /** Returns whether every cell is an entry, given the count of lines that are no rows. */
  boolean areAList(int otherLines) {
    if (!mayBeAList() || otherLines > 2 || cells <= otherLines || 3 * words < 2 * cells) {
      return false;
    }
    boolean oneEnd = closed == 1 && closedCells * rows <= cells;
    boolean sorted = cells > MAX_COLUMNS && 10 * inOrder > 9 * (cells - rows);
    return rows == 1
        || 10 * wide >= rows
        || (closed <= 1 && (oneEnd || sorted || cells >= MIN_WRAPPED * rows));
  }
}
