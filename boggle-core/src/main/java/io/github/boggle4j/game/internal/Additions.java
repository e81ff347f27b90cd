package io.github.boggle4j.game.internal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.table.LetterValues;
import org.jspecify.annotations.Nullable;

/**
 * Says when a game needs version 2 of a stored format. All others are written as 1.0.0 wrote them.
 */
public final class Additions {
  private Additions() {}

  /** Returns the id of a challenge's language, or null for English and for a bare dictionary. */
  public static @Nullable String languageId(Challenge challenge) {
    return challenge.language().map(Language::id).filter(id -> !id.equals("en")).orElse(null);
  }

  /** Returns whether a game uses anything that version 1 cannot hold. */
  public static boolean areUsed(GameMode mode, Board board, @Nullable String languageId) {
    return languageId != null
        || board.hasPremiums()
        || !board.hasDiagonals()
        || !mode.hasDiagonals()
        || !mode.premiums().isEmpty()
        || !mode.clock().equals(ClockRules.standard())
        || mode.isCommonWordsOnly()
        || (mode.scorer() instanceof LetterValues values && values.hasLettersWithMarks());
  }
}
