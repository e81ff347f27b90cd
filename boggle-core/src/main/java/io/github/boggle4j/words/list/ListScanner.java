package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands a list to its reader. JSON and Hunspell announce themselves on their first line. */
public final class ListScanner {
  private static final int OPENING = 1 << 14;

  /** More than any Hunspell dictionary has before its first flag. */
  private static final int BEFORE_FLAGS = 1 << 22;

  private ListScanner() {}

  /** Reads a whole input into the entries. Without a stated layout, it finds one. */
  public static void scan(
      TextInput input,
      String name,
      @Nullable Layout stated,
      @Nullable Hunspell aff,
      Entries entries)
      throws IOException {
    List<String> opening = firstTwoLines(input.peek(OPENING));
    Layout layout =
        stated != null ? stated : aff != null ? Layout.HUNSPELL : announced(opening, name, input);
    if (layout == Layout.JSON) {
      JsonScanner.scan(input, entries);
    } else if (layout == Layout.HUNSPELL) {
      (aff == null ? new Hunspell() : aff).scan(input, entries);
    } else {
      new LineList(entries, layout, opening.get(1).isEmpty()).scan(input);
    }
    if (input.isLatin1()) {
      entries.note("read as Latin-1");
    }
    Tally garbled =
        entries.skipped().get(input.isLatin1() ? SkipReason.SYMBOL : SkipReason.UNREADABLE);
    if (garbled != null && 100L * garbled.count() > entries.count()) {
      entries.note("withEncoding or --encoding sets another encoding");
    }
  }

  private static List<String> firstTwoLines(String start) {
    List<String> lines = new ArrayList<>();
    for (String line : start.split("\n", -1)) {
      if (lines.size() < 2 && !ListLine.isFiller(line)) {
        lines.add(Letters.strip(line));
      }
    }
    lines.addAll(List.of("", ""));
    return lines;
  }

  private static @Nullable Layout announced(List<String> opening, String name, TextInput input)
      throws IOException {
    String first = opening.get(0);
    if (Letters.isWord(first)) {
      return null;
    } else if (first.matches("(?i)(\\{\\\\rtf|<[?!]|<html).*")) {
      throw input.error("RTF, HTML or XML, not a word list; give one word a line");
    } else if (first.matches("\\[\\s*+(\\P{L}.*)?|\\{\\s*([\"'}].*)?")
        || opening.get(1).matches("[\\[{]\\s*(\".*)?")) {
      return Layout.JSON;
    }
    boolean hunspell =
        first.matches("\\d+(\\s+#.*)?")
            && (name.matches("(?i).*\\.dic(\\.gz)?") || input.peek(BEFORE_FLAGS).contains("/"));
    return hunspell ? Layout.HUNSPELL : null;
  }
}
