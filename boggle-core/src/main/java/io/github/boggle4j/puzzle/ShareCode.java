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
 * A short, URL-safe code that lets someone else play the same game. It holds the board, the rules,
 * the language, any maximum word length, and a fingerprint of the board's words. A code that is
 * mistyped or cut short is refused, and a code from this release is read by every later one.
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
   * Makes the code of a challenge.
   *
   * @param challenge the game to share
   * @return the code; {@link #toString} gives its text
   * @throws IllegalArgumentException if the mode scores by a function of your own, which no code
   *     can carry
   */
  public static ShareCode of(Challenge challenge) {
    ShareOptions options = ShareOptions.of(challenge);
    GameMode rules = ShareCodec.portable(challenge.mode(), challenge.board(), !options.isEnglish());
    return new ShareCode(
        new ShareCodec.Content(
            challenge.board(), rules, options, challenge.maxLength(), fingerprint(challenge)));
  }

  /**
   * Reads a code.
   *
   * @param code its text, in any case. Spaces and hyphens are ignored
   * @return the code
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
   * Returns the sender's rules. A code holds no dice and no name. If the sender's dice, time,
   * minimum length and scorer were those of a standard mode, the result is based on that mode.
   * Otherwise it is named {@code shared}, and its dice can roll only this board. Premiums come with
   * the {@link #board}, not with the mode.
   */
  public GameMode mode() {
    GameMode mode = content.options().applyTo(content.rules());
    return mode.equals(content.rules()) ? content.rules() : mode;
  }

  /**
   * Returns the id of the sender's language; {@code "en"} if they played with a bare dictionary.
   */
  public String languageId() {
    return content.options().languageId();
  }

  /**
   * Rebuilds the sender's game in a language.
   *
   * @param language the words, usually {@code Language.byId(code.languageId())}
   * @return the challenge
   */
  public Challenge challenge(Language language) {
    return capped(Challenge.of(mode(), board(), language));
  }

  /**
   * Rebuilds the sender's game with a dictionary.
   *
   * @param dictionary the words. If it is no {@code PrefixDictionary} and the sender set no maximum
   *     length, only words of up to 8 letters are to be found. It then {@linkplain
   *     #matches(Dictionary) matches} only on a board without longer words
   * @return the challenge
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
   * Checks that a dictionary has the same words on this board as the sender had.
   *
   * @param dictionary your words
   * @return true if so; if not, your score and the sender's cannot be compared
   */
  public boolean matches(Dictionary dictionary) {
    return fingerprint(challenge(dictionary)) == content.fingerprint();
  }

  /**
   * Checks that a language has the same words on this board as the sender had.
   *
   * @param language your words
   * @return true if so; if not, your score and the sender's cannot be compared
   */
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
