package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a list's layout from its first lines, and hands it to the scanner for that layout. */
public final class ListScanner {
  private static final int SAMPLE_CHARS = 1 << 14;
  private static final int SAMPLE_LINES = 200;

  /** A table with more one-word columns than this is taken for a wrapped list. */
  private static final int MAX_COLUMNS = 8;

  private ListScanner() {}

  /** Reads a whole input into the entries. */
  public static void scan(TextInput input, String name, Entries entries) throws IOException {
    List<String> sample = sample(input.peek(SAMPLE_CHARS));
    String first = sample.isEmpty() ? "" : sample.get(0);
    if (first.startsWith("{") || first.startsWith("<")) {
      throw input.error(
          (first.startsWith("{") ? "a JSON object or RTF" : "HTML or XML")
              + ", not a word list; give one word a line, or a JSON array of words");
    } else if (isJsonArray(first)) {
      JsonScanner.scan(input, entries);
    } else if (sample.size() > 1
        && !Letters.isWord(first)
        && sample.get(1).matches("\\[\\s*(\".*)?")) {
      skipTitle(input, entries);
      JsonScanner.scan(input, entries);
    } else if (isHunspell(sample, name)) {
      scanHunspell(input, entries);
    } else if (isSeparatedList(sample)) {
      scanSeparated(input, entries);
    } else {
      new LineScanner(sample, entries).scan(input);
    }
    if (input.isLatin1()) {
      entries.note("read as Latin-1");
    }
  }

  private static List<String> sample(String start) {
    List<String> lines = new ArrayList<>();
    for (int from = 0, to; from < start.length() && lines.size() < SAMPLE_LINES; from = to + 1) {
      to = start.indexOf('\n', from);
      if (to < 0 && start.length() == SAMPLE_CHARS && lines.size() > 2) {
        break;
      }
      to = to < 0 ? start.length() : to;
      String line = Letters.strip(start.substring(from, to));
      if (!ListLine.isFiller(line)) {
        lines.add(line);
      }
    }
    return lines;
  }

  /** A title in brackets, such as [Words], is no array. */
  private static boolean isJsonArray(String first) {
    String inside = first.startsWith("[") ? Letters.strip(first.substring(1)) : "none";
    return inside.isEmpty() || !Character.isLetter(inside.charAt(0));
  }

  private static void skipTitle(TextInput input, Entries entries) throws IOException {
    for (String line; (line = LineScanner.readRecord(input, false)) != null; ) {
      if (!ListLine.isFiller(line)) {
        entries.skip(SkipReason.TITLE, Letters.strip(line));
        return;
      }
    }
  }

  private static boolean isHunspell(List<String> sample, String name) {
    if (sample.isEmpty()
        || !Character.isDigit(sample.get(0).charAt(0))
        || !sample.get(0).matches("[0-9]+")) {
      return false;
    }
    return name.endsWith(".dic")
        || name.endsWith(".dic.gz")
        || sample.stream().anyMatch(line -> line.indexOf('/') > 0);
  }

  private static void scanHunspell(TextInput input, Entries entries) throws IOException {
    entries.note("Hunspell affixes are not expanded, so only the stems are words");
    boolean counted = false;
    for (String line; (line = LineScanner.readRecord(input, false)) != null; ) {
      // Hunspell takes a line that begins with a tab for a comment.
      if (!ListLine.isFiller(line) && line.charAt(0) != '\t') {
        if (counted) {
          entries.add(Letters.strip(line.split("/|\t| [a-z]{2}:", 2)[0]));
        }
        counted = true;
      }
    }
  }

  /** Tells "cat,dog,bird", on one line or wrapped, from a table whose first column is the word. */
  private static boolean isSeparatedList(List<String> sample) {
    List<String> lines = new ArrayList<>();
    Set<Integer> widths = new HashSet<>();
    int fields = 0;
    int words = 0;
    for (String line : sample) {
      if (line.indexOf(',') < 0 && line.indexOf(';') < 0) {
        continue;
      }
      List<String> cells =
          Arrays.stream(line.split("[,;]"))
              .map(ListScanner::unquote)
              .filter(cell -> !cell.isEmpty())
              .toList();
      if (cells.size() > 1) {
        lines.add(line);
        widths.add(cells.size());
        fields += cells.size();
        words +=
            (int)
                cells.stream()
                    .filter(
                        cell ->
                            cell.chars()
                                .noneMatch(c -> Letters.isSpace((char) c) || Character.isDigit(c)))
                    .count();
      }
    }
    if (lines.isEmpty() || sample.size() - lines.size() > 2 || 3 * words < 2 * fields) {
      return false;
    }
    int widest = Collections.max(widths);
    boolean wrapsAtComma =
        lines.get(0).endsWith(",") && !sample.get(sample.size() - 1).endsWith(",");
    return lines.size() == 1
        || widest > MAX_COLUMNS
        || wrapsAtComma
        || (widths.size() > 1 && widest > 2 && words == fields);
  }

  private static void scanSeparated(TextInput input, Entries entries) throws IOException {
    StringBuilder field = new StringBuilder();
    boolean lineStart = true;
    boolean comment = false;
    boolean first = true;
    for (int c = 0; c != TextInput.END; ) {
      c = input.read();
      boolean endsLine = c == '\n' || c == TextInput.END;
      comment |= c == '#' && lineStart && Letters.strip(field.toString()).isEmpty();
      if (endsLine || c == ',' || c == ';') {
        String entry = comment ? "" : unquote(field.toString());
        if (first && lineStart && endsLine && !entry.isEmpty() && !Letters.isWord(entry)) {
          entries.skip(SkipReason.TITLE, entry);
        } else if (field.length() == LineScanner.MAX_RECORD && !comment) {
          entries.skip(SkipReason.TOO_LONG, entry);
        } else if (!entry.isEmpty()) {
          entries.add(entry);
        }
        first &= entry.isEmpty();
        field.setLength(0);
        lineStart = endsLine;
        comment &= !endsLine;
      } else if (field.length() < LineScanner.MAX_RECORD) {
        field.append((char) c);
      }
    }
  }

  private static String unquote(String field) {
    String text = Letters.strip(field);
    boolean singleQuoted = text.length() > 1 && text.startsWith("'") && text.endsWith("'");
    return Letters.strip(
        singleQuoted ? text.substring(1, text.length() - 1) : text.replace("\"", ""));
  }
}
