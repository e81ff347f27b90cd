package io.github.boggle4j.words.list;

import io.github.boggle4j.words.list.Shape.Tail;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws conclusions from how many lines have each shape, so their order cannot matter. */
record Census(List<Pile> piles) {
  int count(Predicate<Shape> test) {
    int count = 0;
    for (Pile pile : piles) {
      count += !pile.shape.quoted() && test.test(pile.shape) ? pile.lines.count() : 0;
    }
    return count;
  }

  int count(Tail tail) {
    return count(shape -> shape.tail() == tail);
  }

  int lines() {
    return count(shape -> true);
  }

  boolean most(Predicate<Shape> test) {
    return 2 * count(test) > lines();
  }

  Layout guess(Rows rows) {
    if (rows.areAList(count(shape -> !shape.row()))) {
      return Layout.SEPARATED;
    } else if (!most(shape -> shape.tail() != Tail.NOTHING)) {
      return Layout.PLAIN;
    }
    // A bracket can follow a word in either layout, so it says little.
    int spaced = count(Tail.WORDS);
    int delimited = Math.max(count(Tail.NUMBER), count(Tail.GLOSS) + count(Tail.CELL));
    return spaced > 1 && spaced >= delimited && 4 * spaced >= count(Tail.BRACKET)
        ? Layout.DEFINITIONS
        : Layout.COLUMNS;
  }

  /** Returns why a layout has no entry in lines of a shape, or null if it has. */
  @Nullable SkipReason objection(Shape shape, Layout layout, boolean stated) {
    boolean table = layout == Layout.COLUMNS || layout == Layout.DEFINITIONS;
    if (shape.numbered() && !most(Shape::numbered) && !(table && stated)) {
      return SkipReason.NUMBERED;
    } else if (table && isIndented(shape) && !most(other -> other.tail() == Tail.NUMBER)) {
      return SkipReason.CONTINUATION;
    } else if (shape.remark() && !most(Shape::remark)) {
      return SkipReason.SYMBOL;
    }
    boolean phrase =
        shape.tail() == Tail.WORDS
            ? layout != Layout.DEFINITIONS
            : shape.tail() == Tail.CELL && !table;
    return phrase ? SkipReason.PHRASE : null;
  }

  /** One stray space is no indent, and a stray line or two set no margin. */
  private boolean isIndented(Shape shape) {
    return 10 * count(other -> other.indent() <= shape.indent() - 2) > lines();
  }
}
