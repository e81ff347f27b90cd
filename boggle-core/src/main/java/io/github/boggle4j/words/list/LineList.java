package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import io.github.boggle4j.words.list.Shape.Tail;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list of lines in one pass. Each entry goes on the pile for its line's shape, and the
 * layout, which is known only at the end, keeps some piles and drops the others.
 */
public final class LineList {
  /** A longer line is read in pieces. */
  static final int PIECE = 1 << 16;

  private static final int MAX_TITLES = 3;

  /** Skipping more lines than this, or than one in twenty, casts doubt on a guess. */
  private static final int MANY = 100;

  private final Entries entries;
  private final @Nullable Layout stated;
  private final String separators;
  private final Rows rows = new Rows();
  private final Quotes quotes = new Quotes();
  private final Pile cells = new Pile(Shape.BARE);
  private final List<Pile> piles = new ArrayList<>();
  private final Map<Shape, Pile> byShape = new HashMap<>();

  /** The lines that could be titles. Each has one of the first piles to itself. */
  private final List<String> opening = new ArrayList<>();

  private int openingLeft;
  private boolean wordAfterGloss;

  LineList(Entries entries, @Nullable Layout stated, boolean oneLine) {
    this.entries = entries;
    this.stated = stated;
    // On several lines, a tab or a bar begins a definition.
    this.separators = oneLine || stated == Layout.SEPARATED ? ",;\t|" : ",;";
  }

  /** Reads each text as a line of a plain list. */
  public static void addPlain(Collection<String> lines, Entries entries) {
    LineList list = new LineList(entries, Layout.PLAIN, false);
    for (String line : lines) {
      list.add(line, 1);
    }
    list.finish();
  }

  void scan(TextInput input) throws IOException {
    openingLeft = MAX_TITLES;
    long number = input.line();
    for (String line; (line = input.readLine(PIECE)) != null; number = input.line()) {
      if (line.length() < PIECE) {
        add(line, number);
      } else {
        addLong(line, input);
      }
    }
    finish();
  }

  /** Cuts a line after separators. Only its first piece has an entry, but all have cells. */
  private void addLong(String start, TextInput input) throws IOException {
    long number = input.line();
    boolean first = true;
    boolean row = false;
    String text = start;
    for (boolean more = true; more || !text.isEmpty(); ) {
      int end = text.length();
      while (more && end > 0 && separators.indexOf(text.charAt(end - 1)) < 0) {
        end--;
      }
      if (first && end > 0) {
        row = add(text.substring(0, end), number);
        first = false;
      } else {
        quotes.follow(text.substring(0, end), number);
        addCells(row ? split(text.substring(0, end)) : List.of());
      }
      String next = more ? input.readLine(PIECE) : null;
      more = next != null && next.length() == PIECE;
      text = text.substring(end, Math.min(text.length(), end + PIECE)) + (next == null ? "" : next);
    }
  }

  /** Returns whether the line is a row of cells. */
  private boolean add(String text, long number) {
    boolean quoted = quotes.isOpen();
    if (openingLeft == 0
        && !quoted
        && Letters.isWord(text)
        && !Character.isUpperCase(text.charAt(0))) {
      entries.kept.lines.add(text);
      entries.add(text);
      return false;
    } else if (ListLine.isFiller(text)) {
      quotes.follow(quoted ? text : "", number);
      return false;
    }
    quotes.follow(text, number);
    boolean mayBeList = stated == Layout.SEPARATED || (stated == null && rows.mayBeAList());
    List<String> split = mayBeList ? split(text) : List.of();
    boolean row = stated == Layout.SEPARATED || rows.add(text, split);
    addCells(row ? split : List.of());
    ListLine line = ListLine.of(text, row, quoted);
    Pile pile = pileFor(line.shape(), text);
    pile.lines.add(Letters.strip(text));
    entries.add(line.entry(), pile);
    wordAfterGloss |= line.shape().tail() == Tail.GLOSS && Letters.isWord(line.rest());
    return row;
  }

  private List<String> split(String text) {
    List<String> split = Rows.split(text, separators);
    return stated == Layout.SEPARATED && split.size() == 1
        ? Rows.split(text, separators + " ")
        : split;
  }

  private void addCells(List<String> row) {
    for (String cell : row) {
      entries.add(cell, cells);
    }
  }

  private Pile pileFor(Shape shape, String text) {
    Pile pile = openingLeft > 0 ? null : byShape.get(shape);
    if (pile == null) {
      pile = new Pile(shape);
      piles.add(pile);
      if (openingLeft > 0) {
        opening.add(Letters.strip(text));
        openingLeft--;
      } else {
        byShape.put(shape, pile);
      }
    }
    return pile;
  }

  private void finish() {
    piles.add(entries.kept);
    Census census = new Census(piles);
    Layout layout = stated == null ? census.guess(rows) : stated;
    if (layout == Layout.COLUMNS) {
      quotes.check();
    }
    int titles = 0;
    while (titles < opening.size() && isTitle(titles, census, layout)) {
      entries.drop(piles.get(titles));
      entries.kept.skipped(SkipReason.TITLE).add(opening.get(titles++));
    }
    Census body = new Census(piles.subList(titles, piles.size()));
    int doubtful = 0;
    for (Pile pile : piles.subList(titles, piles.size() - 1)) {
      SkipReason objection = body.objection(pile.shape, layout, stated != null);
      if (layout == Layout.SEPARATED
          ? pile.shape.row()
          : layout == Layout.COLUMNS && pile.shape.quoted()) {
        entries.drop(pile);
      } else if (objection == null) {
        entries.keep(pile);
      } else {
        entries.drop(pile);
        entries.kept.skipped(objection).addAll(pile.lines);
        doubtful += objection == SkipReason.CONTINUATION ? 0 : pile.lines.count();
      }
    }
    if (layout == Layout.SEPARATED) {
      entries.keep(cells);
    } else {
      entries.drop(cells);
    }
    explain(layout, body, doubtful);
  }

  private boolean isTitle(int index, Census all, Layout layout) {
    Shape shape = piles.get(index).shape;
    // In all but the shortest lists, the next lines may be titles too.
    int from = all.lines() > 2 * MAX_TITLES ? opening.size() : index + 1;
    Census below = new Census(piles.subList(from, piles.size()));
    if (below.lines() == 0 || (layout == Layout.SEPARATED && shape.row())) {
      return false;
    }
    return all.objection(shape, layout, stated != null) == SkipReason.PHRASE
        ? index == 0 || shape.capitalised()
        : Headings.isTitle(opening.get(index), index == 0, below);
  }

  /** Says what a guess has left out or taken in. */
  private void explain(Layout layout, Census body, int doubtful) {
    if (layout == Layout.PLAIN && body.count(Tail.NUMBER) > 0) {
      entries.note("a number after a word was taken for its count");
    }
    if (stated != null) {
      return;
    } else if (layout == Layout.SEPARATED && body.count(Shape::row) > 1) {
      entries.note("every comma-separated cell was read as a word");
    } else if (layout == Layout.DEFINITIONS) {
      entries.note("only the first word of each line was read");
    } else if (layout != Layout.SEPARATED
        && (wordAfterGloss || (layout == Layout.COLUMNS && body.count(Tail.CELL) > 0))) {
      entries.note("only the first column was read");
    }
    if (doubtful > Math.min(MANY, Math.max(body.lines() / 20, Math.min(entries.count(), 1)))) {
      entries.note("the layout was guessed to be " + layout + "; withLayout or --layout sets it");
    }
  }
}
