package io.github.boggle4j.dice;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.internal.TileText;
import io.github.boggle4j.text.Folding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A die with any number of faces, each as likely as the others.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Die {
  private final List<Tile> faces;

  private Die(List<Tile> faces) {
    this.faces = faces;
  }

  /**
   * Returns a die with these faces.
   *
   * @throws IllegalArgumentException if there are none
   */
  public static Die of(List<Tile> faces) {
    if (faces.isEmpty()) {
      throw new IllegalArgumentException("a die has no faces");
    }
    return new Die(List.copyOf(faces));
  }

  /** Returns the faces. */
  public List<Tile> faces() {
    return faces;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Die that && faces.equals(that.faces);
  }

  @Override
  public int hashCode() {
    return faces.hashCode();
  }

  /** Returns the faces run together, each from a capital or in brackets: {@code HIMNQuU}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Tile face : faces) {
      boolean capital = Character.isUpperCase(face.toString().codePointAt(0));
      text.append(TileText.write(face.letters(), Folding.standard(), capital ? 2 : 0));
    }
    return text.toString();
  }
}
