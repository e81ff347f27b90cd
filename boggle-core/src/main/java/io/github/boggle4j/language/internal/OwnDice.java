package io.github.boggle4j.language.internal;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.internal.dice.DiceText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A language's own dice sets, at most one for each size, and their text in a pack. */
final class OwnDice {
  private static final String SEPARATOR = "\n\n";

  private final List<DiceSet> sets;

  private OwnDice(List<DiceSet> sets) {
    this.sets = sets;
  }

  /** Reads what {@link #toString} wrote. */
  static OwnDice parse(String text) {
    List<DiceSet> sets = new ArrayList<>();
    for (String set : text.split(SEPARATOR, -1)) {
      if (!set.isEmpty()) {
        sets.add(DiceText.parseStored(set));
      }
    }
    return new OwnDice(sets);
  }

  /** Returns whether some face of a set has just these letters. */
  static boolean show(DiceSet set, String letters) {
    Tile face = Tile.of(letters);
    return set.dice().stream().anyMatch(die -> die.faces().contains(face));
  }

  OwnDice with(DiceSet added) {
    List<DiceSet> changed = new ArrayList<>(sets);
    changed.remove(ofSize(added.rows(), added.columns()));
    changed.add(added);
    changed.sort(Comparator.comparingInt(DiceSet::rows).thenComparingInt(DiceSet::columns));
    return new OwnDice(changed);
  }

  @Nullable DiceSet ofSize(int rows, int columns) {
    for (DiceSet set : sets) {
      if (set.rows() == rows && set.columns() == columns) {
        return set;
      }
    }
    return null;
  }

  /** Returns each set, followed by an empty line. A standard set is written as its id. */
  @Override
  public String toString() {
    return sets.stream().map(set -> DiceText.stored(set) + SEPARATOR).collect(joining());
  }
}
