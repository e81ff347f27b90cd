package io.github.boggle4j.board;

import io.github.boggle4j.board.internal.TileLine;
import io.github.boggle4j.text.ParseException;
import java.util.List;
import java.util.Map;

/**
 * A row as it was written: either a run of letters, whose width depends on how "qu" is read, or
 * split tiles.
 *
 * @param group the run within the line, or {@link #SPLIT}
 */
record WrittenRow(TileLine line, int group) {
  static final int SPLIT = -1;

  static WrittenRow of(TileLine line) {
    return new WrittenRow(line, line.groups() == 1 ? 0 : SPLIT);
  }

  int widest() {
    return group == SPLIT ? line.groups() : line.end(group) - line.start(group);
  }

  int narrowest() {
    return group == SPLIT ? line.groups() : widest() - line.quCount(group);
  }

  boolean canBe(int width) {
    return width == widest() || (width < widest() && width >= narrowest());
  }

  /** Adds a count of tiles that this row {@link #canBe} to those of a board with these columns. */
  void lay(int count, int columns, List<Tile> tiles, Map<Cell, Premium> premiums) {
    boolean joinQu = count != widest();
    if (joinQu && count != narrowest()) {
      throw error("it is unclear which \"qu\" is one tile; write that one as [Qu]");
    }
    for (int i = 0, from = line.start(Math.max(group, 0)), to; i < count; i++, from = to) {
      to = group == SPLIT ? line.end(i) : from + (joinQu && line.isQu(from, group) ? 2 : 1);
      Premium premium = line.premium(to - 1);
      if (premium != null) {
        premiums.put(new Cell(tiles.size() / columns, tiles.size() % columns), premium);
      }
      tiles.add(line.tile(from, to));
    }
  }

  ParseException error(String reason) {
    return line.error(reason, line.start(Math.max(group, 0)));
  }
}
