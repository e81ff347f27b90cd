package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.internal.BoardSize;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.score.internal.ScorerText;
import io.github.boggle4j.text.ParseException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Version 1 of the share code, in {@link Digits} of five bits.
 *
 * <pre>
 * code  = "1" rows columns [30 maxLength] rules tile... fingerprint(4 digits) checksum(4 digits)
 * rules = 0..3, a standard mode | 31 seconds nanos minLength scorer-text
 * tile  = 0..25, a to z | 26, Qu | 27, blocked | 31 text
 * </pre>
 */
final class ShareCodec {
  static final int FINGERPRINT_MASK = (1 << 20) - 1;

  private static final int VERSION = 1;
  private static final int FINGERPRINT_DIGITS = 4;
  private static final int QU = 26;
  private static final int BLOCKED = 27;
  private static final int CAPPED = 30;
  private static final int SPELLED_OUT = 31;
  private static final List<GameMode> MODES =
      List.of(GameMode.CLASSIC, GameMode.BIG, GameMode.BIG_OFFICIAL, GameMode.SUPER_BIG);

  private ShareCodec() {}

  record Content(Board board, GameMode mode, OptionalInt maxLength, int fingerprint) {}

  /** Returns the mode as it comes out of a code, which carries neither name nor dice. */
  static GameMode portable(GameMode mode, Board board) {
    if (ScorerText.of(mode.scorer()).isEmpty()) {
      throw new IllegalArgumentException(
          "a share code cannot carry the scoring function of mode " + mode.name());
    }
    for (GameMode standard : MODES) {
      if (mode.withName(standard.name()).equals(standard)) {
        return standard;
      }
    }
    List<Die> dice = board.tiles().stream().map(tile -> Die.of(List.of(tile))).toList();
    return mode.withName("shared").withDice(DiceSet.of(board.rows(), board.columns(), dice));
  }

  static String encode(Content content) {
    Digits.Writer out = new Digits.Writer();
    out.digit(VERSION);
    out.number(content.board().rows());
    out.number(content.board().columns());
    if (content.maxLength().isPresent()) {
      out.digit(CAPPED);
      out.number(content.maxLength().getAsInt());
    }
    writeRules(content.mode(), out);
    content.board().tiles().forEach(tile -> writeTile(tile, out));
    out.fixed(content.fingerprint(), FINGERPRINT_DIGITS);
    return out.withChecksum();
  }

  static Content decode(String code) {
    Digits.Reader in = new Digits.Reader(code);
    int version = in.digit();
    if (version != VERSION) {
      throw in.error("the code has version " + version + ", which needs a newer release");
    }
    try {
      int rows = Math.toIntExact(in.number());
      int columns = Math.toIntExact(in.number());
      BoardSize.check(rows, columns);
      int kind = in.digit();
      OptionalInt maxLength = kind == CAPPED ? OptionalInt.of(readCap(in)) : OptionalInt.empty();
      GameMode rules = readRules(kind == CAPPED ? in.digit() : kind, in);
      List<Tile> tiles = new ArrayList<>();
      while (tiles.size() < rows * columns) {
        tiles.add(readTile(in));
      }
      Board board = Board.of(rows, columns, tiles);
      int fingerprint = in.fixed(FINGERPRINT_DIGITS);
      in.expectEnd();
      return new Content(
          board, MODES.contains(rules) ? rules : portable(rules, board), maxLength, fingerprint);
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw in.error(
          "the code holds no valid game: "
              + (e instanceof ParseException parse ? parse.reason() : e.getMessage()));
    }
  }

  private static void writeRules(GameMode mode, Digits.Writer out) {
    if (MODES.contains(mode)) {
      out.digit(MODES.indexOf(mode));
      return;
    }
    Duration limit = mode.timeLimit().orElse(Duration.ZERO);
    out.digit(SPELLED_OUT);
    out.number(limit.toSeconds());
    out.number(limit.toNanosPart());
    out.number(mode.minLength());
    out.text(ScorerText.of(mode.scorer()).orElseThrow());
  }

  private static int readCap(Digits.Reader in) {
    int cap = Math.toIntExact(in.number());
    if (cap < 1) {
      throw new IllegalArgumentException("a cap of " + cap);
    }
    return cap;
  }

  private static GameMode readRules(int kind, Digits.Reader in) {
    if (kind < MODES.size()) {
      return MODES.get(kind);
    }
    if (kind != SPELLED_OUT) {
      throw new IllegalArgumentException("unknown rules " + kind);
    }
    Duration limit = Duration.ofSeconds(in.number(), in.number());
    // No standard mode has these dice, so the rules cannot be taken for one.
    GameMode mode =
        GameMode.CLASSIC
            .withDice(DiceSet.MASTER)
            .withMinLength(Math.toIntExact(in.number()))
            .withScorer(ScorerText.parse(in.text()));
    return limit.isZero() ? mode.withoutTimeLimit() : mode.withTimeLimit(limit);
  }

  private static void writeTile(Tile tile, Digits.Writer out) {
    String letters = tile.letters();
    if (letters.length() == 1 && letters.charAt(0) <= 'z') {
      out.digit(letters.charAt(0) - 'a');
    } else if (tile.isBlocked() || letters.equals("qu")) {
      out.digit(tile.isBlocked() ? BLOCKED : QU);
    } else {
      out.digit(SPELLED_OUT);
      out.text(letters);
    }
  }

  private static Tile readTile(Digits.Reader in) {
    int digit = in.digit();
    return switch (digit) {
      case QU -> Tile.of("qu");
      case BLOCKED -> Tile.BLOCKED;
      case SPELLED_OUT -> Tile.of(in.text());
      default -> Tile.of(Character.toString('a' + digit));
    };
  }
}
