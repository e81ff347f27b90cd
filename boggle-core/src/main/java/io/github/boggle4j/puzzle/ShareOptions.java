package io.github.boggle4j.puzzle;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.internal.Additions;

/** The part of a share code that version 2 adds; {@link ShareCodec} has the grammar. */
record ShareOptions(
    boolean diagonals, boolean commonWordsOnly, String languageId, ClockRules clock) {
  static final ShareOptions NONE =
      new ShareOptions(true, false, Additions.ENGLISH, ClockRules.standard());

  private static final int SIDES_ONLY = 1;
  private static final int COMMON_WORDS_ONLY = 2;
  private static final int LANGUAGE = 4;
  private static final int CLOCK = 8;

  static ShareOptions of(Challenge challenge) {
    GameMode mode = challenge.mode();
    return new ShareOptions(
        challenge.board().hasDiagonals(),
        mode.isCommonWordsOnly(),
        Additions.languageId(challenge),
        mode.clock());
  }

  static ShareOptions read(Digits.Reader in) {
    int flags = in.digit();
    if (flags >= 2 * CLOCK) {
      throw new IllegalArgumentException("unknown options " + flags);
    }
    return new ShareOptions(
        (flags & SIDES_ONLY) == 0,
        (flags & COMMON_WORDS_ONLY) != 0,
        (flags & LANGUAGE) == 0 ? Additions.ENGLISH : in.text(),
        (flags & CLOCK) == 0 ? ClockRules.standard() : ClockRules.parse(in.text()));
  }

  boolean isEnglish() {
    return languageId.equals(Additions.ENGLISH);
  }

  void write(Digits.Writer out) {
    boolean hasClock = !clock.equals(ClockRules.standard());
    out.digit(
        (diagonals ? 0 : SIDES_ONLY)
            | (commonWordsOnly ? COMMON_WORDS_ONLY : 0)
            | (isEnglish() ? 0 : LANGUAGE)
            | (hasClock ? CLOCK : 0));
    if (!isEnglish()) {
      out.text(languageId);
    }
    if (hasClock) {
      out.text(clock.toString());
    }
  }

  GameMode applyTo(GameMode rules) {
    GameMode mode = diagonals ? rules : rules.withoutDiagonals();
    return (commonWordsOnly ? mode.withCommonWordsOnly() : mode).withClock(clock);
  }
}
