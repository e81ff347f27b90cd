package io.github.boggle4j.dice;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.notation.TileText;
import io.github.boggle4j.text.Folding;
import java.util.List;

/**
 * A die with any number of faces, each as likely as the others.
 *
 * @param faces one or more tiles
 */
public record Die(List<Tile> faces) {
  /** Copies the faces, and throws {@link IllegalArgumentException} if there are none. */
  public Die {
    if (faces.isEmpty()) {
      throw new IllegalArgumentException("a die has no faces");
    }
    faces = List.copyOf(faces);
  }

  /** Returns the faces run together, each from a capital or in brackets: {@code HIMNQuU}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Tile face : faces) {
      String label = face.label();
      // A few capitals have no lower case, and would start a second face.
      boolean standsBare =
          Character.isUpperCase(label.codePointAt(0))
              && label.codePoints().skip(1).noneMatch(Character::isUpperCase);
      text.append(TileText.write(face, Folding.standard(), standsBare ? 2 : 0));
    }
    return text.toString();
  }
}
