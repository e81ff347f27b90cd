package io.github.boggle4j.puzzle.code;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.grid.BoardSize;
import io.github.boggle4j.internal.play.GameSetup;
import io.github.boggle4j.internal.scoring.LetterValues;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.text.ParseException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * The share code, in {@link Digits} of five bits. It starts from a standard mode in English, and
 * lists the {@linkplain GameSetup#fields fields} that differ.
 *
 * <pre>
 * code   = version rows columns start (key prefix rest-text)... 31 tiles fingerprint(4) checksum(4)
 * start  = 0..3, a standard mode; plus 4 for a board without diagonals; plus 8 for the
 *          language's dice in place of the mode's
 * key    = a field's place among the keys
 * prefix = the place among the PREFIXES of how the field's text begins
 * </pre>
 *
 * <p>{@link TileDigits} has the tiles, and {@link EarlyCodes} versions 1 and 2. Versions 3 and 4
 * differ only in what the fingerprint covers.
 */
public final class ShareCodec {
  public static final int VERSION = 4;
  public static final int FINGERPRINT_MASK = (1 << 20) - 1;

  static final List<GameMode> MODES =
      List.of(GameMode.CLASSIC, GameMode.BIG, GameMode.BIG_OFFICIAL, GameMode.SUPER_BIG);

  private static final int FIRST_WITH_FIELDS = 3;
  private static final int FINGERPRINT_DIGITS = 4;
  private static final int SIDES_ONLY = 4;
  private static final int LANGUAGE_DICE = 8;
  private static final int END = 31;

  private static final List<String> PREFIXES =
      List.of(
          "",
          "none",
          "true",
          "false",
          "PT",
          "fr",
          "es",
          "de",
          "pt",
          "daily-",
          "daily-classic",
          "daily-big",
          "shared",
          "length:",
          "letters:",
          "per-word=PT",
          "per-point=PT",
          "misses=",
          "guesses=",
          "last-word",
          "only",
          "20",
          LetterValues.ENGLISH.toString());

  private ShareCodec() {}

  /**
   * What a code holds.
   *
   * @param languageDice whether the mode's dice stand for the language's, which are not spelled out
   */
  public record Content(int version, GameSetup setup, boolean languageDice, int fingerprint) {}

  /** Returns the shortest of the codes that hold this. */
  public static String encode(Content content) {
    return Collections.min(
        MODES.stream().map(start -> encode(content, start)).collect(toList()),
        Comparator.comparingInt(String::length));
  }

  private static String encode(Content content, GameMode start) {
    Digits.Writer out = new Digits.Writer();
    Board board = content.setup().board();
    out.digit(content.version());
    out.number(board.rows());
    out.number(board.columns());
    out.digit(
        MODES.indexOf(start)
            | (board.hasDiagonals() ? 0 : SIDES_ONLY)
            | (content.languageDice() ? LANGUAGE_DICE : 0));
    List<String> usual = GameSetup.fields(start, GameSetup.NO_CAP);
    List<String> fields = content.setup().fields();
    for (int key = 0; key < fields.size(); key++) {
      String field = fields.get(key);
      if (!field.equals(usual.get(key))) {
        String prefix =
            PREFIXES.stream()
                .filter(field::startsWith)
                .max(Comparator.comparingInt(String::length))
                .get();
        out.digit(key);
        out.digit(PREFIXES.indexOf(prefix));
        out.text(field.substring(prefix.length()));
      }
    }
    out.digit(END);
    TileDigits.write(board, out);
    out.fixed(content.fingerprint(), FINGERPRINT_DIGITS);
    return out.withChecksum();
  }

  /** Reads a code of any version, or throws {@link ParseException}. */
  public static Content decode(String code) {
    Digits.Reader in = new Digits.Reader(code);
    int version = in.digit();
    if (version < 1 || version > VERSION) {
      throw in.error("the code has version " + version + ", which needs a newer release");
    }
    try {
      int rows = Math.toIntExact(in.number());
      int columns = Math.toIntExact(in.number());
      BoardSize.check(rows, columns);
      boolean hasFields = version >= FIRST_WITH_FIELDS;
      int start = hasFields ? in.choice(2 * LANGUAGE_DICE, "options") : 0;
      Supplier<Board> tiles = () -> TileDigits.read(rows, columns, in);
      GameSetup setup =
          hasFields ? readSetup(start, tiles, in) : EarlyCodes.read(version, tiles, in);
      if (ScorerText.isFunction(setup.mode().scorer())) {
        throw new IllegalArgumentException("it has no scorer");
      }
      int fingerprint = in.fixed(FINGERPRINT_DIGITS);
      in.expectEnd();
      return new Content(
          Math.max(version, FIRST_WITH_FIELDS), setup, (start & LANGUAGE_DICE) != 0, fingerprint);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw in.error(
          "the code holds no valid game: "
              + (e instanceof ParseException parse ? parse.reason() : e.getMessage()));
    }
  }

  private static GameSetup readSetup(int start, Supplier<Board> tiles, Digits.Reader in) {
    List<String> fields =
        new ArrayList<>(GameSetup.fields(MODES.get(start % MODES.size()), GameSetup.NO_CAP));
    for (int key; (key = in.digit()) != END; ) {
      if (key >= fields.size()) {
        throw new IllegalArgumentException("unknown rule " + key);
      }
      fields.set(key, PREFIXES.get(in.choice(PREFIXES.size(), "text")) + in.text());
    }
    return GameSetup.parse(
        fields.iterator(),
        () -> (start & SIDES_ONLY) == 0 ? tiles.get() : tiles.get().withoutDiagonals());
  }
}
