package io.github.boggle4j.puzzle.generator;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.dice.DiceMatching;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Refuses a word that no roll of some dice can show. */
final class DiceCheck {
  /** Past this many ways of cutting the word into faces, it gets the benefit of the doubt. */
  private static final int MOST_CUTS = 1000;

  private final DiceMatching<String> matching;
  private final String word;
  private Set<String> lacking = Set.of();
  private int cuts;

  private DiceCheck(DiceSet dice, String word, Folding folding) {
    this.matching = new DiceMatching<>(dice, face -> folding.fold(face.letters()));
    this.word = word;
  }

  static void check(GameMode mode, String word, Folding folding) {
    DiceCheck check = new DiceCheck(mode.dice(), word, folding);
    if (!hasSpecialTiles(mode) && !check.canShow(0, new ArrayList<>())) {
      String faces =
          check.lacking.stream().map(Tile::of).map(Tile::label).sorted().collect(joining(" or "));
      throw new IllegalArgumentException(
          "the dice cannot show "
              + Letters.quote(word)
              + ": too few of them have "
              + faces
              + "; BoardDesigner needs no dice");
    }
  }

  static boolean hasSpecialTiles(GameMode mode) {
    return mode.blanks() > 0
        || mode.dice().dice().stream()
            .flatMap(die -> die.faces().stream())
            .anyMatch(Tile::isSpecial);
  }

  private boolean canShow(int offset, List<String> faces) {
    Set<String> tooFew = matching.shortOf(faces);
    if (!tooFew.isEmpty()) {
      lacking = tooFew;
      return false;
    } else if (offset == word.length() || ++cuts > MOST_CUTS) {
      return true;
    }
    for (int end = Letters.end(word, offset), first = end; end <= word.length(); end++) {
      faces.add(word.substring(offset, end));
      if ((end == first || matching.has(word.substring(offset, end))) && canShow(end, faces)) {
        return true;
      }
      faces.remove(faces.size() - 1);
    }
    return false;
  }
}
