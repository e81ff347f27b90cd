package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.scoring.LetterValues;
import io.github.boggle4j.text.Folding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@linkplain Shape trails} of one board: their words, paths and points. Immutable. */
final class TrailReader {
  /** The most tiles in a trail. */
  final int maxTiles;

  /** Whether each tile has one reading, of up to two characters, which {@link #word} needs. */
  final boolean canSpell;

  /** Whether each tile has one worth however it is read, which {@link #points} needs. */
  final boolean canScore;

  private final Board board;
  private final Shape shape;
  private final int bits;

  // By a cell's bit number. The last character is in the low half, and any other above it.
  private final int[] characters;
  private final long[] letterPoints;
  private final byte[] wordFactors;

  TrailReader(Board board, Folding folding, @Nullable LetterValues values) {
    this.board = board;
    shape = Shape.of(board);
    maxTiles = shape.trailTiles;
    bits = shape.trailBits;
    characters = new int[1 << bits];
    boolean scoresTiles = values != null || board.hasPremiums();
    letterPoints = new long[scoresTiles ? characters.length : 0];
    wordFactors = new byte[letterPoints.length];
    boolean isShort = true;
    boolean isFixed = true;
    for (int index = 0; index < shape.neighbours.length; index++) {
      int number = MoveTables.FIRST_CELL + index;
      Cell cell = shape.byBitNumber[number];
      Tile tile = board.tile(cell);
      String letters = folding.fold(tile.letters());
      // An either/or tile's letters are never so few.
      isShort &= letters.length() <= 2 && tile.kind() != Tile.Kind.BLANK;
      isFixed &= values == null || tile.kind() != Tile.Kind.EITHER || tile.value().isPresent();
      for (int i = 0; i < letters.length(); i++) {
        characters[number] = characters[number] << Character.SIZE | letters.charAt(i);
      }
      if (scoresTiles) {
        Premium premium = board.premium(cell).orElse(null);
        letterPoints[number] =
            values == null
                ? 0
                : values.worth(tile, letters) * (premium == null ? 1 : premium.letterMultiplier());
        wordFactors[number] = (byte) (premium == null ? 1 : premium.wordMultiplier());
      }
    }
    canSpell = isShort;
    canScore = isFixed;
  }

  char[] newBuffer() {
    return new char[2 * maxTiles + 2];
  }

  /** Spells a trail from its end, with no branch on a tile's length. */
  String word(long trail, char[] buffer) {
    int start = buffer.length;
    for (long rest = trail; rest != Shape.EMPTY_TRAIL; rest >>>= bits) {
      int tile = characters[(int) rest & (characters.length - 1)];
      int before = tile >>> Character.SIZE;
      buffer[start - 1] = (char) tile;
      buffer[start - 2] = (char) before;
      start -= 1 + (-before >>> 31);
    }
    return new String(buffer, start, buffer.length - start);
  }

  List<Cell> cells(long trail) {
    return shape.cells(board, trail);
  }

  int points(long trail, int length, ScoreTables scoring) {
    long points = 0;
    int factor = 1;
    if (letterPoints.length > 0) {
      for (long rest = trail; rest != Shape.EMPTY_TRAIL; rest >>>= bits) {
        int number = (int) rest & (letterPoints.length - 1);
        points += letterPoints[number];
        factor *= wordFactors[number];
      }
    }
    return scoring.points(length, points, factor);
  }
}
