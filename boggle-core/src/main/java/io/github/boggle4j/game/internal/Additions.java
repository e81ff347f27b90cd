package io.github.boggle4j.game.internal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.table.LetterValues;

/**
 * Says when a game needs version 2 of a stored format. All others are written as 1.0.0 wrote them.
 */
public final class Additions {
  /** The id of the one language that version 1 knows. */
  public static final String ENGLISH = "en";

  private Additions() {}

  /** Returns the id of a challenge's language. A bare dictionary counts as English. */
  public static String languageId(Challenge challenge) {
    return challenge.language().map(Language::id).orElse(ENGLISH);
  }

  /** Returns whether a game uses anything that version 1 cannot hold. */
  public static boolean areUsed(GameMode mode, Board board, String languageId) {
    return !languageId.equals(ENGLISH)
        || board.hasPremiums()
        || !board.hasDiagonals()
        || !mode.hasDiagonals()
        || !mode.premiums().isEmpty()
        || !mode.clock().equals(ClockRules.standard())
        || mode.isCommonWordsOnly()
        || (mode.scorer() instanceof LetterValues values && values.hasLettersWithMarks());
  }
}
