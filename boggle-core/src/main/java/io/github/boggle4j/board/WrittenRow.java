package io.github.boggle4j.board;

import io.github.boggle4j.board.internal.TileLine;
import io.github.boggle4j.text.ParseException;
import java.util.ArrayList;
import java.util.List;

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

  /** Takes a width that this row {@link #canBe}. */
  List<Tile> tiles(int width) {
    if (group == SPLIT) {
      List<Tile> tiles = new ArrayList<>(width);
      for (int tile = 0; tile < width; tile++) {
        tiles.add(line.tile(line.start(tile), line.end(tile)));
      }
      return tiles;
    }
    if (width != widest() && width != narrowest()) {
      throw error("it is unclear which \"qu\" is one tile; write that one as [Qu]");
    }
    return line.run(group, width != widest());
  }

  ParseException error(String reason) {
    return line.error(reason, line.start(Math.max(group, 0)));
  }
}
