package io.github.boggle4j.store;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a saved round and a saved match both tell. */
abstract class Snapshot {
  final SavedGame game;

  Snapshot(SavedGame game) {
    this.game = game;
  }

  /** Returns the game as lines of text, for a file or a database. */
  public String toText() {
    return game.toText();
  }

  /** Returns the {@linkplain GameMode#id id} of the mode. */
  public String modeId() {
    return game.setup().mode().id();
  }

  /**
   * Returns the mode; or nothing if it scores by a function of your own, which text cannot hold.
   * Find that one by {@link #modeId}.
   */
  public Optional<GameMode> mode() {
    return game.mode();
  }

  /**
   * Rebuilds what was being played, to restore the game on.
   *
   * @param language the words, usually {@code Language.byId(saved.languageId())}
   * @return the challenge
   * @throws IllegalArgumentException if the language is another, or there is no {@link #mode}
   */
  public Challenge challenge(Language language) {
    return game.setup().challenge(language);
  }

  /** Returns the board. */
  public Board board() {
    return game.setup().board();
  }

  /** Returns the id of the language. */
  public String languageId() {
    return game.setup().languageId();
  }

  /** Returns the time played, without pauses. */
  public Duration elapsed() {
    return game.elapsed();
  }

  /** Returns whether the game had ended when it was saved. */
  public boolean isOver() {
    return game.over();
  }

  /** Returns whether another save has the same {@linkplain #toText text}. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Snapshot that && toText().equals(that.toText());
  }

  @Override
  public int hashCode() {
    return toText().hashCode();
  }

  /** Returns a summary such as "classic in en on C A T / D O G after PT9S". */
  @Override
  public String toString() {
    return modeId() + " in " + languageId() + " on " + board() + " after " + elapsed();
  }
}
