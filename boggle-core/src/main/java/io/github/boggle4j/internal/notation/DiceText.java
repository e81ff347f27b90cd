package io.github.boggle4j.internal.notation;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.internal.letters.Letters;
import java.util.ArrayList;
import java.util.List;

/** How packs, saves and codes hold a dice set: a standard one by its id, any other written out. */
public final class DiceText {
  private DiceText() {}

  /** Returns the stored form. */
  public static String of(DiceSet dice) {
    return DiceSet.standardSets().contains(dice) ? dice.id() : dice.toString();
  }

  /** Reads what {@link #of} wrote. Stored dice do not depend on what is guessed for typed ones. */
  public static DiceSet parse(String text) {
    int lineEnd = text.indexOf('\n');
    if (lineEnd < 0) {
      return DiceSet.byId(text);
    }
    int space = Math.max(0, text.lastIndexOf(' ', lineEnd));
    return DiceSet.of(
        Integer.parseInt(text.substring(0, space)),
        Integer.parseInt(text.substring(space + 1, lineEnd)),
        dice(text.substring(lineEnd + 1)));
  }

  /** Reads dice that are parted by spaces, each as {@link Die#toString} writes it. */
  public static List<Die> dice(String text) {
    List<Die> dice = new ArrayList<>();
    for (String die : text.split(" ", -1)) {
      List<Tile> faces = new ArrayList<>();
      for (int at = 0, end; at < die.length(); at = end) {
        end = endOfFace(die, at);
        String face =
            die.charAt(at) == '[' ? die.substring(at + 1, end - 1) : die.substring(at, end);
        faces.add(face.equals("#") ? Tile.BLOCKED : Tile.of(face));
      }
      dice.add(new Die(faces));
    }
    return dice;
  }

  private static int endOfFace(String die, int start) {
    if (die.charAt(start) == '[') {
      int close = die.indexOf(']', start);
      if (close < 0) {
        throw new IllegalArgumentException("a bracket is not closed in " + Letters.quote(die));
      }
      return close + 1;
    }
    int end = Letters.end(die, start);
    while (end < die.length()
        && Letters.isBase(die.codePointAt(end))
        && !Character.isUpperCase(die.codePointAt(end))) {
      end = Letters.end(die, end);
    }
    return end;
  }
}
