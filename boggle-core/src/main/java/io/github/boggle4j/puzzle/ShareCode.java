package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Fingerprint;
import io.github.boggle4j.words.Dictionary;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A short, URL-safe code for a game: its board, rules, language and any cap, and a fingerprint of
 * the board's words. A code that is mistyped or cut short is refused, and a code from this release
 * is read by every later one.
 *
 * <pre>{@code
 * String text = ShareCode.of(challenge).toString();
 * ShareCode code = ShareCode.parse(text);
 * Challenge same = code.challenge(Language.byId(code.languageId()));
 * }</pre>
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
    ShareOptions options = ShareOptions.of(challenge);
    GameMode rules =
        ShareCodec.portable(challenge.mode(), challenge.board(), options.languageId() != null);
    return new ShareCode(
        new ShareCodec.Content(
            challenge.board(), rules, options, challenge.maxLength(), fingerprint(challenge)));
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
   * this board. Either has the sender's clock rules, and the like. Premiums come with the board.
   */
  public GameMode mode() {
    GameMode mode = content.options().applyTo(content.rules());
    return mode.equals(content.rules()) ? content.rules() : mode;
  }

  /**
   * Returns the id of the sender's language; {@code "en"} if they played with a bare dictionary.
   */
  public String languageId() {
    String id = content.options().languageId();
    return id == null ? "en" : id;
  }

  /** Returns the game to play in a language, usually the one of {@link #languageId}. */
  public Challenge challenge(Language language) {
    return capped(Challenge.of(mode(), board(), language));
  }

  /**
   * Returns the game to play with a dictionary: the board and the mode, with the sender's cap. If
   * the sender had none, a dictionary that cannot prune is capped as in {@link Challenge#of}, and
   * {@link #matches} only on a board without longer words.
   */
  public Challenge challenge(Dictionary dictionary) {
    return capped(Challenge.of(mode(), board(), dictionary));
  }

  private Challenge capped(Challenge challenge) {
    return content.maxLength().isPresent()
        ? challenge.withMaxLength(content.maxLength().getAsInt())
        : challenge;
  }

  /**
   * Returns whether a dictionary finds the same words on the board as the sender's did. If not,
   * their scores cannot be compared.
   */
  public boolean matches(Dictionary dictionary) {
    return fingerprint(challenge(dictionary)) == content.fingerprint();
  }

  /** Returns whether a language has the same words on the board as the sender's had. */
  public boolean matches(Language language) {
    return fingerprint(challenge(language)) == content.fingerprint();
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
