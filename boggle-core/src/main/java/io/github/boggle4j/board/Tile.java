package io.github.boggle4j.board;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.notation.TileText;
import io.github.boggle4j.text.Folding;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a cell shows: one letter, several that are used whole such as Qu, a block, or a special tile
 * of another {@link Kind}. Any but a block may have a {@linkplain #withValue value}.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Tile {
  /** How a tile is read. */
  public enum Kind {
    /** As its letters. */
    PLAIN,
    /** Not at all: it is part of no word. */
    BLOCKED,
    /** As any one letter of the dictionary. */
    BLANK,
    /** As one of its alternatives. */
    EITHER,
    /** As its letters, only at the start of a longer word. */
    PREFIX,
    /** As its letters, only at the end of a longer word. */
    SUFFIX
  }

  private static final int MAX_LETTERS = 16;
  private static final int MAX_ALTERNATIVES = 16;
  private static final int MAX_VALUE = 10_000;
  private static final int NO_VALUE = -1;

  /** The tile that is part of no word. */
  public static final Tile BLOCKED = new Tile(Kind.BLOCKED, "", NO_VALUE);

  /** The tile that stands for any one letter, which may differ from word to word. */
  public static final Tile BLANK = new Tile(Kind.BLANK, "?", NO_VALUE);

  /**
   * Caches one-letter tiles up to the Arabic block, so that boards share them and they stay in the
   * CPU cache. A race is harmless: threads store equal tiles.
   */
  private static final @Nullable Tile[] SHARED = new Tile[0x700];

  private final Kind kind;
  private final String letters;
  private final int value;

  private Tile(Kind kind, String letters, int value) {
    this.kind = kind;
    this.letters = letters;
    this.value = value;
  }

  /**
   * Returns the tile with exactly these letters, in any case: {@code "q"} is a plain Q.
   *
   * @throws IllegalArgumentException unless the text is 1 to 16 letters
   */
  public static Tile of(String letters) {
    String folded = fold(letters);
    if (folded.length() > 1 || folded.charAt(0) >= SHARED.length) {
      return new Tile(Kind.PLAIN, folded, NO_VALUE);
    }
    Tile tile = SHARED[folded.charAt(0)];
    if (tile == null) {
      tile = new Tile(Kind.PLAIN, folded, NO_VALUE);
      SHARED[folded.charAt(0)] = tile;
    }
    return tile;
  }

  /**
   * Returns a tile that stands for one of some alternatives, as in {@code either("th", "ch")}.
   *
   * @throws IllegalArgumentException unless they are 2 to 16 different texts of 1 to 16 letters
   */
  public static Tile either(String... alternatives) {
    Set<String> folded = new LinkedHashSet<>();
    for (String alternative : alternatives) {
      folded.add(fold(alternative));
    }
    if (folded.size() < Math.max(2, alternatives.length) || folded.size() > MAX_ALTERNATIVES) {
      String given = Letters.quote(String.join("/", alternatives));
      throw new IllegalArgumentException(
          "an either/or tile has 2 to " + MAX_ALTERNATIVES + " different sides, not " + given);
    }
    return new Tile(Kind.EITHER, String.join("/", folded), NO_VALUE);
  }

  /**
   * Returns a tile that can only start a word, and is never a word alone.
   *
   * @throws IllegalArgumentException unless the text is 1 to 16 letters
   */
  public static Tile prefix(String letters) {
    return new Tile(Kind.PREFIX, fold(letters), NO_VALUE);
  }

  /**
   * Returns a tile that can only end a word, and is never a word alone.
   *
   * @throws IllegalArgumentException unless the text is 1 to 16 letters
   */
  public static Tile suffix(String letters) {
    return new Tile(Kind.SUFFIX, fold(letters), NO_VALUE);
  }

  private static String fold(String letters) {
    String folded = Folding.standard().fold(letters);
    if (!Letters.isWord(folded) || Letters.size(folded) > MAX_LETTERS) {
      throw new IllegalArgumentException(
          "a tile is 1 to " + MAX_LETTERS + " letters, not " + Letters.quote(letters));
    }
    return folded;
  }

  /**
   * Returns this tile with a value. A scorer of letter values counts it in place of the tile's
   * letters, and other scorers ignore it.
   *
   * @throws IllegalArgumentException if the tile is blocked, or the value is not 0 to 10,000
   */
  public Tile withValue(int points) {
    if (isBlocked()) {
      throw new IllegalArgumentException("a blocked cell cannot have a value");
    } else if (points < 0 || points > MAX_VALUE) {
      throw new IllegalArgumentException("a tile's value is 0 to 10,000, not " + points);
    }
    return new Tile(kind, letters, points);
  }

  /** Returns how the tile is read. */
  public Kind kind() {
    return kind;
  }

  /** Returns the letters in lower case: none if blocked, "?" if blank, "a/e" if either/or. */
  public String letters() {
    return letters;
  }

  /** Returns what the tile can be read as, in lower case: nothing if it is blocked or blank. */
  public List<String> alternatives() {
    return switch (kind) {
      case BLOCKED, BLANK -> List.of();
      case EITHER -> List.of(letters.split("/", -1));
      default -> List.of(letters);
    };
  }

  /** Returns what {@link #withValue} gave. */
  public OptionalInt value() {
    return value == NO_VALUE ? OptionalInt.empty() : OptionalInt.of(value);
  }

  /** Returns whether this is the blocked tile. */
  public boolean isBlocked() {
    return kind == Kind.BLOCKED;
  }

  /** Returns whether this is a blank, either/or, prefix or suffix tile, or has a value. */
  public boolean isSpecial() {
    return (kind != Kind.PLAIN && kind != Kind.BLOCKED) || value != NO_VALUE;
  }

  /** Returns what a die shows, without any value: A, Qu, #, ?, A/E, Un- or -Ing. */
  public String label() {
    return TileText.label(this, Folding.standard());
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile that
        && kind == that.kind
        && value == that.value
        && letters.equals(that.letters);
  }

  @Override
  public int hashCode() {
    return letters.hashCode() + 31 * (value - NO_VALUE);
  }

  /** Returns the {@link #label} and any value, as in {@code T(20)}. */
  @Override
  public String toString() {
    return label() + TileText.value(this);
  }
}
