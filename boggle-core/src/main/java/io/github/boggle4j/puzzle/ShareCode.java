package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Fingerprint;
import io.github.boggle4j.words.Dictionary;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A short, URL-safe code for a game: its board, its rules and any cap, and a fingerprint of the
 * board's words. A code that is mistyped or cut short is refused, and a code from this release is
 * read by every later one.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class ShareCode {
  private final ShareCodec.Content content;

  private ShareCode(ShareCodec.Content content) {
    this.content = content;
  }

  /**
   * Returns the code of a challenge.
   *
   * @throws IllegalArgumentException if the mode scores by a function of your own, which no code
   *     can carry
   */
  public static ShareCode of(Challenge challenge) {
    GameMode mode = ShareCodec.portable(challenge.mode(), challenge.board());
    return new ShareCode(
        new ShareCodec.Content(
            challenge.board(), mode, challenge.maxLength(), fingerprint(challenge)));
  }

  /**
   * Reads a code, in any case. Spaces and hyphens in it are ignored.
   *
   * @throws ParseException if it is mistyped, cut short, or from a newer release
   */
  public static ShareCode parse(String code) {
    return new ShareCode(ShareCodec.decode(code));
  }

  /** Returns the board. */
  public Board board() {
    return content.board();
  }

  /**
   * Returns the rules: a standard mode, or a mode named {@code shared} whose dice can roll only
   * this board.
   */
  public GameMode mode() {
    return content.mode();
  }

  /**
   * Returns the game to play with a dictionary: the board and the mode, with the sender's cap. If
   * the sender had none, a dictionary that cannot prune is capped as in {@link Challenge#of}, and
   * {@link #matches} only on a board without longer words.
   */
  public Challenge challenge(Dictionary dictionary) {
    Challenge challenge = Challenge.of(mode(), board(), dictionary);
    return content.maxLength().isEmpty()
        ? challenge
        : challenge.withMaxLength(content.maxLength().getAsInt());
  }

  /**
   * Returns whether a dictionary finds the same words on the board as the sender's did. If not,
   * their scores cannot be compared.
   */
  public boolean matches(Dictionary dictionary) {
    return fingerprint(challenge(dictionary)) == content.fingerprint();
  }

  /** Hidden words count, so that a change to the family filter breaks no code. */
  private static int fingerprint(Challenge challenge) {
    String words =
        challenge.withHiddenWords(word -> false).words().stream()
            .map(ScoredWord::word)
            .collect(Collectors.joining("\n"));
    long hash = Fingerprint.of(words);
    return (int) (hash ^ hash >>> 32) & ShareCodec.FINGERPRINT_MASK;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof ShareCode that && content.equals(that.content);
  }

  @Override
  public int hashCode() {
    return content.hashCode();
  }

  /** Returns the code: digits and capital letters only, about 30 for a 4×4. */
  @Override
  public String toString() {
    return ShareCodec.encode(content);
  }
}
