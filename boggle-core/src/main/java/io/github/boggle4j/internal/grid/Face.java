package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.List;

/**
 * A tile as a dictionary sees it.
 *
 * @param alternatives what it can be read as, folded; none for a blank
 */
public record Face(Tile.Kind kind, List<String> alternatives) {
  static final Face NONE = new Face(Tile.Kind.BLOCKED, List.of());

  public static Face of(Tile tile, Folding folding) {
    List<String> alternatives = new ArrayList<>(1);
    for (String written : tile.alternatives()) {
      String folded = folding.fold(written);
      if (!folded.isEmpty() && !alternatives.contains(folded)) {
        alternatives.add(folded);
      }
    }
    return new Face(tile.kind(), alternatives);
  }

  public boolean isBlank() {
    return kind == Tile.Kind.BLANK;
  }

  /** Returns in how many ways the face can be tried at one place in a known text. */
  public int choices() {
    return isBlank() ? 1 : alternatives.size();
  }

  /** Returns whether the face may stand on a path at this index, from 0. */
  public boolean fitsAt(int index) {
    return kind != (index == 0 ? Tile.Kind.SUFFIX : Tile.Kind.PREFIX);
  }
}
