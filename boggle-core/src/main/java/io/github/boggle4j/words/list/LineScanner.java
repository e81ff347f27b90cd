package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list of one entry a line, each perhaps with a rank before it and a count or a definition
 * after it.
 */
final class LineScanner {
  /** What is kept of a line: far more than an entry can need. */
  static final int MAX_RECORD = 2048;

  private static final int MAX_TITLES = 3;
  private static final int MAX_CELL_LINES = 100;
  private static final Set<String> WORD_HEADINGS =
      Set.of("word", "words", "wordlist", "term", "lemma", "entry");
  private static final Set<String> OTHER_HEADINGS =
      Set.of(
          "definition",
          "definitions",
          "meaning",
          "description",
          "gloss",
          "count",
          "frequency",
          "freq",
          "score",
          "pos",
          "type",
          "length",
          "note",
          "notes");

  private final Entries entries;
  private final boolean numbered;
  private final boolean semicolonsComment;
  private final ListLine.Tail usualTail;
  private final int titles;
  private int leastIndent = Integer.MAX_VALUE;

  LineScanner(List<String> sample, Entries entries) {
    this.entries = entries;
    List<ListLine> lines = new ArrayList<>();
    int numberedLines = 0;
    int semicolonLines = 0;
    for (String line : sample) {
      ListLine cut = ListLine.of(line);
      numberedLines += cut.isNumbered() ? 1 : 0;
      semicolonLines += line.startsWith(";") ? 1 : 0;
      lines.add(cut.withoutNumber());
    }
    numbered = 2 * numberedLines > lines.size();
    // If most lines begin so, it is a spreadsheet's empty first column.
    semicolonsComment = 2 * semicolonLines <= lines.size();
    usualTail = usualTail(lines);
    // Above numbered lines, one without a number is a heading.
    int count = numbered && !ListLine.of(sample.get(0)).isNumbered() ? 1 : 0;
    while (count < MAX_TITLES && count + 1 < lines.size() && isTitle(lines, count)) {
      count++;
    }
    titles = count;
  }

  /** The commonest tail, if most lines have one. A lone line of several words proves nothing. */
  private static ListLine.Tail usualTail(List<ListLine> lines) {
    ListLine.Tail usual = ListLine.Tail.NOTHING;
    int most = 0;
    int withTail = 0;
    for (ListLine.Tail tail : ListLine.Tail.values()) {
      int count = 0;
      for (ListLine line : lines) {
        count += line.tail() == tail && tail != ListLine.Tail.NOTHING ? 1 : 0;
      }
      withTail += count;
      if (count > most) {
        usual = tail;
        most = count;
      }
    }
    boolean proven = 2 * withTail > lines.size() && (usual != ListLine.Tail.WORDS || most > 1);
    return proven ? usual : ListLine.Tail.NOTHING;
  }

  /** A title, or a row of headings, is a first line unlike the lines below it. */
  private boolean isTitle(List<ListLine> lines, int index) {
    ListLine line = lines.get(index);
    String word = line.firstWord().toLowerCase(Locale.ROOT);
    if (line.tail() == ListLine.Tail.NOTHING
        && !WORD_HEADINGS.contains(word)
        && Letters.isWord(line.head())) {
      return false;
    }
    List<ListLine> below =
        lines.subList(
            Math.min(index + (lines.size() > 2 * MAX_TITLES ? MAX_TITLES : 1), lines.size() - 1),
            lines.size());
    boolean oddCase = line.isCapitalised() && below.stream().noneMatch(ListLine::isCapitalised);
    boolean oddTail = below.stream().noneMatch(other -> other.tail() == line.tail());
    if (WORD_HEADINGS.contains(word)) {
      String second = line.rest().split("[^A-Za-z]", 2)[0].toLowerCase(Locale.ROOT);
      if (oddCase
          || oddTail
          || OTHER_HEADINGS.contains(second)
          || (index == 0 && line.tail() == ListLine.Tail.NOTHING && line.text().startsWith("\""))) {
        return true;
      }
    }
    if (line.tail() == ListLine.Tail.NOTHING) {
      return index == 0 && line.head().indexOf(' ') > 0;
    }
    boolean phrase = line.tail() == ListLine.Tail.WORDS && usualTail != ListLine.Tail.WORDS;

    // Among lines with counts or glosses, a capitalised one of the same shape is a name.
    boolean couldBeName =
        line.tail() == usualTail && (usualTail != ListLine.Tail.WORDS || index > 0);
    return (oddCase && !couldBeName)
        || (index == 0 && (phrase || (oddTail && usualTail == ListLine.Tail.NUMBER)));
  }

  void scan(TextInput input) throws IOException {
    boolean cells = usualTail != ListLine.Tail.NOTHING && usualTail != ListLine.Tail.WORDS;
    for (int skipped = 0; skipped < titles; skipped++) {
      skipTitle(input, cells, entries);
    }
    while (scanLine(input, cells)) {
      // A method for each line is compiled far sooner than one long loop.
    }
  }

  private boolean scanLine(TextInput input, boolean cells) throws IOException {
    String word = input.readPlainWord();
    if (word != null) {
      entries.add(word);
      return true;
    }
    String line = readRecord(input, cells);
    if (line == null) {
      return false;
    } else if (Letters.isWord(line)) {
      entries.add(line);
    } else if (line.length() == MAX_RECORD && Letters.strip(line).length() <= Letters.MAX_WORD) {
      entries.skip(SkipReason.TOO_LONG, line);
    } else if (!ListLine.isFiller(line)) {
      add(line);
    }
    return true;
  }

  static void skipTitle(TextInput input, boolean cells, Entries entries) throws IOException {
    for (String line; (line = readRecord(input, cells)) != null; ) {
      if (!ListLine.isFiller(line)) {
        entries.skip(SkipReason.TITLE, Letters.strip(line));
        return;
      }
    }
  }

  private void add(String text) {
    ListLine line = numbered ? ListLine.of(text).withoutNumber() : ListLine.of(text);
    if (continuesDefinition(text)) {
      entries.skip(SkipReason.CONTINUATION, line.text());
      return;
    }
    if (semicolonsComment && line.text().startsWith(";")) {
      entries.skip(SkipReason.SYMBOL, line.text());
      return;
    }
    switch (usualTail) {
      case NOTHING -> entries.addPlain(line);
      case WORDS -> {
        entries.add(line.firstWord());
        entries.note("only the first word of each line was read");
      }
      case COLUMNS, NUMBER, GLOSS -> entries.add(line);
    }
  }

  /**
   * Among definitions, a line that is indented, or whose first cell is empty, has no entry. One
   * stray space is no indent.
   */
  private boolean continuesDefinition(String line) {
    if (numbered || usualTail == ListLine.Tail.NOTHING || usualTail == ListLine.Tail.NUMBER) {
      return false;
    }
    int indent = 0;
    for (int i = 0; i < line.length() && " \t,;".indexOf(line.charAt(i)) >= 0; i++) {
      indent += line.charAt(i) == ' ' ? 1 : 2;
    }
    leastIndent = Math.min(leastIndent, indent);
    return indent - leastIndent >= 2;
  }

  /**
   * Returns the start of the next line and passes over the rest, with any further lines of a quoted
   * cell.
   */
  static @Nullable String readRecord(TextInput input, boolean quotedCells) throws IOException {
    long first = input.line();
    StringBuilder start = new StringBuilder();
    boolean quoted = false;
    boolean closed = false;
    boolean mayOpen = quotedCells;
    int c = input.read();
    if (c == TextInput.END) {
      return null;
    }
    for (; c != TextInput.END && (c != '\n' || quoted); c = input.read()) {
      if (start.length() < MAX_RECORD) {
        start.append((char) c);
      }
      if (quotedCells) {
        // Else two stray quotes would swallow the entries between them.
        if (closed && input.line() > first && "\",;\t ".indexOf(c) < 0) {
          quoted = true;
          break;
        }
        boolean closes = c == '"' && quoted;
        quoted = c == '"' ? !quoted && mayOpen : quoted;
        // A quote straight after a closing one is an escaped quote, and reopens the cell.
        closed = closes;
        mayOpen = closes || c == ',' || c == ';' || c == '\t' || c == '\uFEFF';
        if (quoted && input.line() - first > MAX_CELL_LINES) {
          break;
        }
      }
    }
    if (quoted) {
      throw input.error("a quote on line " + first + " is not closed");
    }
    return start.toString();
  }
}
