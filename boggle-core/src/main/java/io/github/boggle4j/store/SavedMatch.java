package io.github.boggle4j.store;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.Move;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A match as it was saved: its board, mode, rule, players, time and words. The dictionary is not
 * part of it.
 *
 * <pre>{@code
 * String row = SavedMatch.of(match).toText();
 * Match going = SavedMatch.parse(row).restore(challenge, Ticker.system());
 * }</pre>
 *
 * <p>Immutable and safe to share between threads.
 */
public final class SavedMatch {
  private static final RowText.Format FORMAT = new RowText.Format("match", 1);

  private final SavedGame game;
  private final SharingRule rule;
  private final List<String> players;
  private final List<Move> moves;

  private SavedMatch(SavedGame game, SharingRule rule, List<String> players, List<Move> moves) {
    this.game = game;
    this.rule = rule;
    this.players = players;
    this.moves = moves;
  }

  /**
   * Takes a snapshot of a match, which plays on.
   *
   * @param match the match
   * @return the match as it stands
   */
  public static SavedMatch of(Match match) {
    synchronized (match) {
      // If it is over, the time that is read afterwards is final.
      boolean over = match.isOver();
      return new SavedMatch(
          SavedGame.of(match.challenge(), match.elapsed(), over),
          match.rule(),
          match.players(),
          match.moves());
    }
  }

  /**
   * Reads a saved match.
   *
   * @param text what {@link #toText} wrote, in this release or an earlier one
   * @return the saved match
   * @throws ParseException if the text is damaged or from a newer release; the message says which
   */
  public static SavedMatch parse(String text) {
    return RowReader.read(text, FORMAT, SavedMatch::read);
  }

  private static SavedMatch read(RowReader rows) {
    SavedGame game = SavedGame.read(rows, /* withAdditions= */ true);
    SharingRule rule = SharingRule.valueOf(rows.value("rule"));
    Set<String> players = new LinkedHashSet<>();
    while (rows.hasNext("player")) {
      String player = rows.value("player");
      if (!players.add(player)) {
        throw new IllegalArgumentException("two players are called " + Letters.quote(player));
      }
    }
    List<Move> moves = new ArrayList<>();
    while (rows.hasNext()) {
      List<String> fields = rows.fields("guess", 1 + GuessFields.COUNT);
      if (!players.contains(fields.get(0))) {
        throw new IllegalArgumentException(
            Letters.quote(fields.get(0)) + " guesses, but is no player");
      }
      moves.add(
          new Move(
              fields.get(0), GuessFields.parse(fields.subList(1, fields.size()), game.board())));
    }
    return new SavedMatch(game, rule, List.copyOf(players), moves);
  }

  /** Returns the match as lines of text, for a file or a database. */
  public String toText() {
    List<List<String>> rows = game.write(/* withAdditions= */ true);
    rows.add(List.of("rule", rule.name()));
    players.forEach(player -> rows.add(List.of("player", player)));
    moves.forEach(move -> rows.add(GuessFields.row(List.of("guess", move.player()), move.guess())));
    return RowText.write(FORMAT, 1, rows);
  }

  /** Returns the {@linkplain GameMode#id id} of the mode. */
  public String modeId() {
    return game.modeId();
  }

  /**
   * Returns the mode; or nothing if it scores by a function of your own, which text cannot hold.
   * Find that one by {@link #modeId}.
   */
  public Optional<GameMode> mode() {
    return game.mode();
  }

  /** Returns the board. */
  public Board board() {
    return game.board();
  }

  /** Returns the id of the language; {@code "en"} if the challenge had a bare dictionary. */
  public String languageId() {
    return game.languageId();
  }

  /** Returns the time played. */
  public Duration elapsed() {
    return game.elapsed();
  }

  /** Returns whether the match had ended when it was saved. */
  public boolean isOver() {
    return game.over();
  }

  /** Returns the players, in the order in which they joined. */
  public List<String> players() {
    return players;
  }

  /**
   * Counts the time since the save as played, so that a deadline holds while no server has the
   * match. To learn whether that time has ended the match, {@link #restore} it: {@link #isOver}
   * here stays as it was saved.
   *
   * @param away the time since the match was saved
   * @return the saved match, with that time added unless it was already over
   * @throws IllegalArgumentException if the time is negative
   */
  public SavedMatch after(Duration away) {
    return new SavedMatch(game.after(away), rule, players, moves);
  }

  /**
   * Rebuilds the match. Words that were accepted stay so, even if the dictionary has changed.
   *
   * @param challenge one with this match's {@link #mode} and {@link #board}
   * @param ticker the source of time
   * @return the match, running unless it is over
   * @throws IllegalArgumentException if the challenge has another mode or board, or an accepted
   *     word is not what its path spells
   */
  public Match restore(Challenge challenge, Ticker ticker) {
    game.checkSameAs(challenge, "match");
    // No time may pass between rebuilding a finished match and finishing it.
    Match match =
        Match.restore(challenge, rule, players, elapsed(), moves, isOver() ? () -> 0 : ticker);
    if (isOver()) {
      match.finish();
    }
    return match;
  }
}
