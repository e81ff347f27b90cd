package io.github.boggle4j.words.list;

import io.github.boggle4j.internal.letters.Letters;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Pattern;

/** Tells "cat,dog,eel", wrapped or not, from the rows of a table. */
final class Rows {
  /** A line with more cells than this is unlikely to be a table row. */
  private static final int MAX_COLUMNS = 8;

  /** Lines that end in a comma are a wrapped list if they average at least this many cells. */
  private static final int MIN_WRAPPED = 4;

  /** A list of cells may have a title and a last word on lines of their own. */
  private static final int MAX_OTHER_LINES = 2;

  private static final Pattern SEPARATOR = Pattern.compile("\\s#.*|[\n,;\t|]");

  int count;
  private int wide;
  private int closed;
  private int closedCells;
  private int cells;
  private int words;
  private int inOrder;
  private boolean quotesAComma;

  /** Adds every cell as an entry. If no line was a row, spaces also separate cells. */
  void read(Reader text, Entries entries) {
    Scanner cells = new Scanner(text).useDelimiter(SEPARATOR + (count > 0 ? "" : "|[\\t\\p{Zs}]"));
    while (cells.hasNext()) {
      String cell = unquote(cells.next());
      if (!cell.isEmpty()) {
        entries.add(cell);
      }
    }
  }

  private static String unquote(String cell) {
    String text = Letters.strip(cell.replace("\"", ""));
    boolean quoted = text.length() > 1 && text.startsWith("'") && text.endsWith("'");
    return quoted ? text.substring(1, text.length() - 1) : text;
  }

  /** Returns a line's cells if it is a row: two of them or more are no numbers. */
  List<String> cells(String line) {
    List<String> row = new ArrayList<>(List.of(SEPARATOR.split(line)));
    row.replaceAll(Rows::unquote);
    row.removeIf(String::isEmpty);
    long texts = row.stream().filter(cell -> !Character.isDigit(cell.charAt(0))).count();
    return texts < 2 ? List.of() : row;
  }

  void add(String line) {
    List<String> row = cells(line);
    if (row.isEmpty()) {
      return;
    }
    for (int i = 0; i < row.size(); i++) {
      words += row.get(i).chars().anyMatch(c -> c == ' ' || Character.isDigit(c)) ? 0 : 1;
      inOrder += i > 0 && followsClosely(row.get(i - 1), row.get(i)) ? 1 : 0;
    }
    count++;
    cells += row.size();
    if (row.size() > MAX_COLUMNS) {
      wide++;
    } else if (!line.endsWith(",") || line.contains(",,")) {
      closed++;
      closedCells += row.size();
    }
    quotesAComma |= line.contains("\"") && line.matches("[^,;]*[,;]\\s*\"[^\",;]*[,;].*");
  }

  /** Returns whether {@code cell} sorts shortly after {@code before}, as in a sorted list. */
  private static boolean followsClosely(String before, String cell) {
    return cell.compareToIgnoreCase(before) > 0
        && cell.substring(0, 1).compareToIgnoreCase(before.substring(0, 1)) <= 2;
  }

  /** Returns whether these rows could still be a list, after {@code lines} lines in all. */
  boolean mayBeAList(int lines) {
    return lines - count <= MAX_OTHER_LINES && !quotesAComma;
  }

  /** Returns whether every cell is an entry, given the count of all lines. */
  boolean areAList(int lines) {
    if (!mayBeAList(lines) || cells <= lines - count || 3 * words < 2 * cells) {
      return false;
    }
    boolean oneEnd = closed == 1 && closedCells * count <= cells;
    boolean sorted = cells > MAX_COLUMNS && 10 * inOrder > 9 * (cells - count);
    return count == 1
        || 10 * wide >= count
        || (closed <= 1 && (oneEnd || sorted || cells >= MIN_WRAPPED * count));
  }
}
