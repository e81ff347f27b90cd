package io.github.boggle4j.board;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.notation.TileText;
import io.github.boggle4j.text.Folding;
import org.jspecify.annotations.Nullable;

/**
 * What a cell shows: one letter, several that are used whole such as Qu, or a block.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Tile {
  /** The tile that is part of no word. */
  public static final Tile BLOCKED = new Tile("");

  private static final int MAX_LETTERS = 16;

  /**
   * Caches one-letter tiles up to the Arabic block, so that boards share them and they stay in the
   * CPU cache. A race is harmless: threads store equal tiles.
   */
  private static final @Nullable Tile[] SHARED = new Tile[0x700];

  private final String letters;

  private Tile(String letters) {
    this.letters = letters;
  }

  /**
   * Returns the tile with exactly these letters, in any case: {@code "q"} is a plain Q.
   *
   * @throws IllegalArgumentException unless the text is 1 to 16 letters
   */
  public static Tile of(String letters) {
    String folded = Folding.standard().fold(letters);
    if (!Letters.isWord(folded) || Letters.size(folded) > MAX_LETTERS) {
      throw new IllegalArgumentException(
          "a tile is 1 to " + MAX_LETTERS + " letters, not " + Letters.quote(letters));
    }
    if (folded.length() > 1 || folded.charAt(0) >= SHARED.length) {
      return new Tile(folded);
    }
    Tile tile = SHARED[folded.charAt(0)];
    if (tile == null) {
      tile = new Tile(folded);
      SHARED[folded.charAt(0)] = tile;
    }
    return tile;
  }

  /** Returns the letters in lower case; none for a blocked tile. */
  public String letters() {
    return letters;
  }

  /** Returns whether this is the blocked tile. */
  public boolean isBlocked() {
    return letters.isEmpty();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile that && letters.equals(that.letters);
  }

  @Override
  public int hashCode() {
    return letters.hashCode();
  }

  /** Returns the tile as a die shows it: {@code A}, {@code Qu}, or {@code #} if blocked. */
  @Override
  public String toString() {
    return TileText.label(letters, Folding.standard());
  }
}
