package io.github.boggle4j.puzzle.code;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.notation.TileText;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A board's tiles in a share code of any version.
 *
 * <pre>
 * tiles   = ([28 premium] tile)...
 * premium = 0..3: DL, TL, DW, TW
 * tile    = 0..25, a to z | 26, Qu | 27, blocked | 29 notation | 30, blank | 31 letters
 * </pre>
 */
final class TileDigits {
  private static final int QU = 26;
  private static final int BLOCKED = 27;
  private static final int PREMIUM = 28;
  private static final int SPECIAL = 29;
  private static final int BLANK = 30;
  private static final int SPELLED_OUT = 31;
  private static final List<Premium> PREMIUMS =
      List.of(
          Premium.DOUBLE_LETTER, Premium.TRIPLE_LETTER, Premium.DOUBLE_WORD, Premium.TRIPLE_WORD);

  private TileDigits() {}

  static void write(Board board, Digits.Writer out) {
    for (Cell cell : board.cells()) {
      Optional<Premium> premium = board.premium(cell);
      if (premium.isPresent()) {
        out.digit(PREMIUM);
        out.digit(PREMIUMS.indexOf(premium.get()));
      }
      Tile tile = board.tile(cell);
      String letters = tile.letters();
      if (tile.equals(Tile.BLANK)) {
        out.digit(BLANK);
      } else if (tile.isSpecial()) {
        out.digit(SPECIAL);
        out.text(TileText.write(tile, Folding.standard(), 1));
      } else if (letters.length() == 1 && letters.charAt(0) <= 'z') {
        out.digit(letters.charAt(0) - 'a');
      } else if (letters.isEmpty() || letters.equals("qu")) {
        out.digit(letters.isEmpty() ? BLOCKED : QU);
      } else {
        out.digit(SPELLED_OUT);
        out.text(letters);
      }
    }
  }

  static Board read(int rows, int columns, Digits.Reader in) {
    List<Tile> tiles = new ArrayList<>();
    Map<Cell, Premium> premiums = new HashMap<>();
    for (int cell = 0; cell < rows * columns; cell++) {
      int digit = in.digit();
      if (digit == PREMIUM) {
        premiums.put(
            new Cell(cell / columns, cell % columns),
            PREMIUMS.get(in.choice(PREMIUMS.size(), "premium")));
        digit = in.digit();
      }
      tiles.add(
          switch (digit) {
            case QU -> Tile.of("qu");
            case BLOCKED -> Tile.BLOCKED;
            case BLANK -> Tile.BLANK;
            case SPECIAL -> Board.parse(in.text()).tile(0, 0);
            case SPELLED_OUT -> Tile.of(in.text());
            default -> Tile.of(String.valueOf((char) ('a' + digit)));
          });
    }
    return Board.of(rows, columns, tiles).withPremiums(premiums);
  }
}
