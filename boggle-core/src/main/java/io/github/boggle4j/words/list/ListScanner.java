package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Tells a list's layout from its first lines, and hands it to the scanner for that layout. */
public final class ListScanner {
  private static final int SAMPLE_CHARS = 1 << 14;
  private static final int SAMPLE_LINES = 200;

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
      LineScanner.skipTitle(input, false, entries);
      JsonScanner.scan(input, entries);
    } else if (isHunspell(sample, name)) {
      scanHunspell(input, entries);
    } else if (SeparatedScanner.fits(sample)) {
      new SeparatedScanner(sample, entries).scan(input);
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
}
