package io.github.boggle4j.puzzle;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.internal.BoardSize;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.internal.Additions;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.score.internal.ScorerText;
import io.github.boggle4j.text.ParseException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The share code, in {@link Digits} of five bits. Version 2 is written only for a game that needs
 * it.
 *
 * <pre>
 * code    = "1" rows columns [30 maxLength] rules tile... ending
 *         | "2" rows columns [30 maxLength] rules options ([28 premium] tile)... ending
 * rules   = 0..3, a standard mode | 31 seconds nanos minLength scorer-text
 * options = flags [language-text] [clock-text]
 * flags   = the sum of: 1, sides only; 2, common words only; 4, a language; 8, clock rules
 * premium = 0..3: DL, TL, DW, TW
 * tile    = 0..25, a to z | 26, Qu | 27, blocked | 31 text
 * ending  = fingerprint(4 digits) checksum(4 digits)
 * </pre>
 *
 * <p>In version 2, an empty scorer text stands for the English letter values.
 */
final class ShareCodec {
  static final int FINGERPRINT_MASK = (1 << 20) - 1;

  private static final int NEWEST_VERSION = 2;
  private static final int FINGERPRINT_DIGITS = 4;
  private static final int QU = 26;
  private static final int BLOCKED = 27;
  private static final int PREMIUM = 28;
  private static final int CAPPED = 30;
  private static final int SPELLED_OUT = 31;
  private static final List<GameMode> MODES =
      List.of(GameMode.CLASSIC, GameMode.BIG, GameMode.BIG_OFFICIAL, GameMode.SUPER_BIG);

  private static final List<Premium> PREMIUMS =
      List.of(
          Premium.DOUBLE_LETTER, Premium.TRIPLE_LETTER, Premium.DOUBLE_WORD, Premium.TRIPLE_WORD);

  private ShareCodec() {}

  /** The rules are a mode as it comes out of version 1; the options hold the rest. */
  record Content(
      Board board, GameMode rules, ShareOptions options, OptionalInt maxLength, int fingerprint) {}

  /** Returns a mode's time, minimum length and scorer as they come out of a code. */
  static GameMode portable(GameMode mode, Board board, boolean anyDice) {
    if (!ScorerText.of(mode.scorer()).isPresent()) {
      throw new IllegalArgumentException(
          "a share code cannot carry the scoring function of mode " + mode.name());
    }
    GameMode rules = rules(mode.timeLimit().orElse(Duration.ZERO), mode.minLength(), mode.scorer());
    for (GameMode standard : MODES) {
      DiceSet dice =
          anyDice && mode.dice().dice().size() == standard.dice().dice().size()
              ? standard.dice()
              : mode.dice();
      if (rules.withName(standard.name()).withDice(dice).equals(standard)) {
        return standard;
      }
    }
    List<Die> dice = board.tiles().stream().map(tile -> Die.of(List.of(tile))).collect(toList());
    return rules.withDice(DiceSet.of(board.rows(), board.columns(), dice));
  }

  /** Takes zero for no time limit. No standard mode has these dice, so it is taken for none. */
  private static GameMode rules(Duration limit, int minLength, Scorer scorer) {
    GameMode mode =
        GameMode.CLASSIC
            .withName("shared")
            .withDice(DiceSet.MASTER)
            .withMinLength(minLength)
            .withScorer(scorer);
    return limit.isZero() ? mode.withoutTimeLimit() : mode.withTimeLimit(limit);
  }

  static String encode(Content content) {
    Digits.Writer out = new Digits.Writer();
    Board board = content.board();
    ShareOptions options = content.options();
    boolean hasOptions =
        Additions.areUsed(options.applyTo(content.rules()), board, options.languageId());
    out.digit(hasOptions ? 2 : 1);
    out.number(board.rows());
    out.number(board.columns());
    if (content.maxLength().isPresent()) {
      out.digit(CAPPED);
      out.number(content.maxLength().getAsInt());
    }
    writeRules(content.rules(), hasOptions, out);
    if (hasOptions) {
      options.write(out);
    }
    for (Cell cell : board.cells()) {
      Optional<Premium> premium = board.premium(cell);
      if (premium.isPresent()) {
        out.digit(PREMIUM);
        out.digit(PREMIUMS.indexOf(premium.get()));
      }
      writeTile(board.tile(cell), out);
    }
    out.fixed(content.fingerprint(), FINGERPRINT_DIGITS);
    return out.withChecksum();
  }

  static Content decode(String code) {
    Digits.Reader in = new Digits.Reader(code);
    int version = in.digit();
    if (version < 1 || version > NEWEST_VERSION) {
      throw in.error("the code has version " + version + ", which needs a newer release");
    }
    try {
      int rows = Math.toIntExact(in.number());
      int columns = Math.toIntExact(in.number());
      BoardSize.check(rows, columns);
      int kind = in.digit();
      OptionalInt maxLength = kind == CAPPED ? OptionalInt.of(readCap(in)) : OptionalInt.empty();
      GameMode rules = readRules(kind == CAPPED ? in.digit() : kind, version, in);
      ShareOptions options = version == 1 ? ShareOptions.NONE : ShareOptions.read(in);
      Board laid = readBoard(rows, columns, version, in);
      Board board = options.diagonals() ? laid : laid.withoutDiagonals();
      int fingerprint = in.fixed(FINGERPRINT_DIGITS);
      in.expectEnd();
      return new Content(
          board,
          MODES.contains(rules) ? rules : portable(rules, board, false),
          options,
          maxLength,
          fingerprint);
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw in.error(
          "the code holds no valid game: "
              + (e instanceof ParseException parse ? parse.reason() : e.getMessage()));
    }
  }

  private static Board readBoard(int rows, int columns, int version, Digits.Reader in) {
    List<Tile> tiles = new ArrayList<>();
    Map<Cell, Premium> premiums = new HashMap<>();
    for (int cell = 0; cell < rows * columns; cell++) {
      int digit = in.digit();
      if (digit == PREMIUM && version > 1) {
        premiums.put(new Cell(cell / columns, cell % columns), readPremium(in));
        digit = in.digit();
      }
      tiles.add(readTile(digit, in));
    }
    return Board.of(rows, columns, tiles).withPremiums(premiums);
  }

  private static Premium readPremium(Digits.Reader in) {
    int number = in.digit();
    if (number >= PREMIUMS.size()) {
      throw new IllegalArgumentException("unknown premium " + number);
    }
    return PREMIUMS.get(number);
  }

  private static void writeRules(GameMode mode, boolean hasOptions, Digits.Writer out) {
    if (MODES.contains(mode)) {
      out.digit(MODES.indexOf(mode));
      return;
    }
    Duration limit = mode.timeLimit().orElse(Duration.ZERO);
    out.digit(SPELLED_OUT);
    out.number(limit.getSeconds());
    out.number(limit.getNano());
    out.number(mode.minLength());
    boolean implied = hasOptions && mode.scorer().equals(Scorer.englishLetters());
    out.text(implied ? "" : ScorerText.of(mode.scorer()).get());
  }

  private static int readCap(Digits.Reader in) {
    int cap = Math.toIntExact(in.number());
    if (cap < 1) {
      throw new IllegalArgumentException("a cap of " + cap);
    }
    return cap;
  }

  private static GameMode readRules(int kind, int version, Digits.Reader in) {
    if (kind < MODES.size()) {
      return MODES.get(kind);
    }
    if (kind != SPELLED_OUT) {
      throw new IllegalArgumentException("unknown rules " + kind);
    }
    Duration limit = Duration.ofSeconds(in.number(), in.number());
    int minLength = Math.toIntExact(in.number());
    String scorer = in.text();
    return rules(
        limit,
        minLength,
        version > 1 && scorer.isEmpty() ? Scorer.englishLetters() : ScorerText.parse(scorer));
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

  private static Tile readTile(int digit, Digits.Reader in) {
    return switch (digit) {
      case QU -> Tile.of("qu");
      case BLOCKED -> Tile.BLOCKED;
      case SPELLED_OUT -> Tile.of(in.text());
      default -> Tile.of(String.valueOf((char) ('a' + digit)));
    };
  }
}
