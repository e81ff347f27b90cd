package io.github.boggle4j.words.list;

import io.github.boggle4j.words.ListLayout;
import io.github.boggle4j.words.list.ListLine.Tail;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the lines of each kind. It concludes from counts alone, so order cannot matter. */
final class LineCounts {
  int lines;
  int numbered;
  int capitalised;
  private int remarks;
  private final Map<Tail, Integer> tails = new EnumMap<>(Tail.class);
  private final int[] indents = new int[ListLine.MAX_INDENT + 1];

  /** Counts a line with a weight of 1, or takes it out again with -1. */
  void count(ListLine line, int weight) {
    lines += weight;
    numbered += line.numbered() ? weight : 0;
    capitalised += line.isCapitalised() ? weight : 0;
    remarks += line.isRemark() ? weight : 0;
    tails.merge(line.tail(), weight, Integer::sum);
    indents[line.indent()] += weight;
  }

  int with(Tail tail) {
    return tails.getOrDefault(tail, 0);
  }

  boolean isMost(int count) {
    return 2 * count > lines;
  }

  /** Returns the layout of a list that has no rows of words. */
  ListLayout guess() {
    if (!isMost(lines - with(Tail.NOTHING))) {
      return ListLayout.PLAIN;
    }
    // A bracket can follow a word in either layout, so it says little.
    int spaced = with(Tail.WORDS);
    int delimited = Math.max(with(Tail.NUMBER), with(Tail.GLOSS) + with(Tail.CELL));
    return spaced > Math.min(1, lines - 1)
            && spaced >= delimited
            && 4 * spaced >= with(Tail.BRACKET)
        ? (lines == 1 ? ListLayout.SEPARATED : ListLayout.DEFINITIONS)
        : ListLayout.COLUMNS;
  }

  /** Returns why the line is skipped under this layout, or null if it holds an entry. */
  @Nullable SkipReason objection(ListLine line, ListLayout layout, boolean stated) {
    boolean table = layout == ListLayout.COLUMNS || layout == ListLayout.DEFINITIONS;
    if (line.numbered() && !isMost(numbered) && !(table && stated)) {
      return SkipReason.NUMBERED;
    } else if (table && isIndented(line) && !isMost(with(Tail.NUMBER))) {
      return SkipReason.CONTINUATION;
    } else if (line.isRemark() && !isMost(remarks)) {
      return SkipReason.SYMBOL;
    }
    boolean phrase =
        line.tail() == Tail.WORDS
            ? layout != ListLayout.DEFINITIONS
            : (line.tail() == Tail.CELL || line.tail() == Tail.SIGN) && !table;
    return phrase ? SkipReason.PHRASE : null;
  }

  /**
   * Returns whether the line is indented at least two spaces beyond the margin. Rare indents do not
   * set the margin.
   */
  private boolean isIndented(ListLine line) {
    return line.indent() > 1 && 10 * Arrays.stream(indents, 0, line.indent() - 1).sum() > lines;
  }
}
