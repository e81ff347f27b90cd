package io.github.boggle4j.puzzle.code;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.pack.ShippedPacks;
import io.github.boggle4j.internal.play.GameSetup;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.score.Scorer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads share codes of versions 1 and 2, from after the board's size to the fingerprint.
 *
 * <pre>
 * version 1 = [30 maxLength] rules tiles
 * version 2 = [30 maxLength] rules flags [language-text] [clock-text] tiles
 * rules     = 0..3, a standard mode | 31 seconds nanos minLength scorer-text
 * flags     = the sum of: 1, sides only; 2, common words only; 4, a language; 8, clock rules
 * </pre>
 *
 * <p>An empty scorer text stands for the English letter values. These codes hold no name and no
 * dice, so rules that are spelled out are named "shared", and their dice can roll only this board.
 */
final class EarlyCodes {
  private static final int CAPPED = 30;
  private static final int SPELLED_OUT = 31;
  private static final int SIDES_ONLY = 1;
  private static final int COMMON_WORDS_ONLY = 2;
  private static final int LANGUAGE = 4;
  private static final int CLOCK = 8;

  private EarlyCodes() {}

  static GameSetup read(int version, Supplier<Board> tiles, Digits.Reader in) {
    int first = in.digit();
    int cap = first == CAPPED ? GameSetup.checkCap(Math.toIntExact(in.number())) : GameSetup.NO_CAP;
    int kind = first == CAPPED ? in.digit() : first;
    GameMode mode = readRules(kind, in);
    int flags = version == 1 ? 0 : in.choice(2 * CLOCK, "options");
    String language = (flags & LANGUAGE) == 0 ? ShippedPacks.ENGLISH : in.text();
    mode = (flags & CLOCK) == 0 ? mode : mode.withClock(ClockRules.parse(in.text()));
    mode = (flags & COMMON_WORDS_ONLY) == 0 ? mode : mode.withCommonWordsOnly();
    mode = (flags & SIDES_ONLY) == 0 ? mode : mode.withoutDiagonals();
    Board board = mode.hasDiagonals() ? tiles.get() : tiles.get().withoutDiagonals();
    if (kind == SPELLED_OUT) {
      List<Die> dice = board.tiles().stream().map(tile -> new Die(List.of(tile))).collect(toList());
      mode = mode.withDice(DiceSet.of(board.rows(), board.columns(), dice));
    }
    return new GameSetup(mode, language, cap, Optional.empty(), List.of(), board);
  }

  private static GameMode readRules(int kind, Digits.Reader in) {
    if (kind < ShareCodec.MODES.size()) {
      return ShareCodec.MODES.get(kind);
    } else if (kind != SPELLED_OUT) {
      throw new IllegalArgumentException("unknown rules " + kind);
    }
    Duration limit = Duration.ofSeconds(in.number(), in.number());
    GameMode mode = GameMode.CLASSIC.withName("shared").withMinLength(Math.toIntExact(in.number()));
    String scorer = in.text();
    return (limit.isZero() ? mode.withoutTimeLimit() : mode.withTimeLimit(limit))
        .withScorer(scorer.isEmpty() ? Scorer.englishLetters() : ScorerText.parse(scorer));
  }
}
