package io.github.boggle4j.board;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.internal.notation.Run;
import io.github.boggle4j.internal.notation.Run.Joining;
import io.github.boggle4j.text.ParseException;
import java.util.ArrayList;
import java.util.List;

/**
 * A row as it was written: split tiles, or one run of letters, whose width depends on how "qu" is
 * read.
 *
 * @param joined its tiles if each "qu" is one
 */
record WrittenRow(List<Run> runs, List<Run> joined) {
  static WrittenRow of(List<Run> runs, Notation notation) {
    Joining joining = notation.hasPlainQ() ? Joining.NONE : Joining.U_AFTER_Q;
    return new WrittenRow(runs, runs.size() == 1 ? runs.get(0).cut(joining) : runs);
  }

  int widest() {
    return runs.size() == 1 ? runs.get(0).size() : runs.size();
  }

  int narrowest() {
    return joined.size();
  }

  boolean canBe(int width) {
    return width >= narrowest() && width <= widest();
  }

  /** Splits this row into {@code count} tiles; {@link #canBe} must allow that count. */
  List<Run> tiles(int count) {
    if (count != narrowest() && count != widest()) {
      throw error("it is unclear which \"qu\" is one tile; write that one as [Qu]");
    }
    return count == narrowest() ? joined : runs.get(0).cut(Joining.NONE);
  }

  /** Returns the places of the runs that follow an empty spreadsheet cell. */
  List<Integer> holes() {
    List<Integer> holes = new ArrayList<>();
    for (int i = 0; i < runs.size(); i++) {
      if (runs.get(i).delimiters().length() > (i == 0 ? 0 : 1)) {
        holes.add(i);
      }
    }
    return holes;
  }

  Run last() {
    return runs.get(runs.size() - 1);
  }

  /**
   * Returns whether a slash without spaces is all that parts this row's spaced tiles from the
   * next's.
   */
  boolean runsInto(WrittenRow next) {
    Run first = next.runs.get(0);
    return runs.size() + next.runs.size() > 2
        && last().line().number() == first.line().number()
        && last().end() + 1 == first.start()
        && Math.max(last().size(), first.size()) <= 2;
  }

  ParseException error(String reason) {
    return runs.get(0).error(reason);
  }
}
