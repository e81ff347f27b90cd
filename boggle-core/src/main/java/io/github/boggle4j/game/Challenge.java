package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A board, its rules and the words to find on it. It is solved once, when first needed, however
 * many rounds are played on it.
 *
 * <p>It is family-friendly unless told otherwise: {@linkplain English#isOffensive offensive words}
 * are not among the words to find, so they are never shown as missed or hinted at and are no part
 * of the maximum. The list is English whatever the dictionary, so replace it for another language.
 * A player who finds one still gets its points, as a bonus.
 *
 * <p>Immutable, and safe to share between threads if its dictionary is.
 */
public final class Challenge {
  /** The original game's cap, for a dictionary that cannot prune. */
  private static final int DEFAULT_CAP = 8;

  private final GameMode mode;
  private final Board board;
  private final Dictionary dictionary;
  private final int maxLength;
  private final Predicate<String> hidden;
  private final PathValidator validator;
  private volatile @Nullable Answers answers;

  private Challenge(
      GameMode mode, Board board, Dictionary dictionary, int maxLength, Predicate<String> hidden) {
    this.mode = requireNonNull(mode, "mode");
    this.board = board;
    this.dictionary = dictionary;
    this.maxLength = maxLength;
    this.hidden = requireNonNull(hidden, "hidden");
    this.validator = PathValidator.of(board, dictionary.folding());
  }

  /**
   * Returns the challenge of a board. With a {@link PrefixDictionary} every word is to be found;
   * with any other, those of up to 8 letters.
   */
  public static Challenge of(GameMode mode, Board board, Dictionary dictionary) {
    int cap = dictionary instanceof PrefixDictionary ? Integer.MAX_VALUE : DEFAULT_CAP;
    return new Challenge(mode, board, dictionary, cap, English::isOffensive);
  }

  /**
   * Returns a challenge whose words to find have at most so many letters. Longer words are still
   * accepted, as a bonus.
   *
   * @throws IllegalArgumentException if the length is below 1
   */
  public Challenge withMaxLength(int letters) {
    if (letters < 1) {
      throw new IllegalArgumentException("the maximum length must be at least 1, not " + letters);
    }
    return new Challenge(mode, board, dictionary, letters, hidden);
  }

  /**
   * Returns a challenge that hides these folded words in place of the offensive ones; {@code word
   * -> false} hides none.
   */
  public Challenge withHiddenWords(Predicate<String> hidden) {
    return new Challenge(mode, board, dictionary, maxLength, hidden);
  }

  /** Returns the mode. */
  public GameMode mode() {
    return mode;
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /** Returns the dictionary. */
  public Dictionary dictionary() {
    return dictionary;
  }

  /** Returns the most letters in a word to find, or nothing if there is no cap. */
  public OptionalInt maxLength() {
    return maxLength >= Letters.MAX_WORD && dictionary instanceof PrefixDictionary
        ? OptionalInt.empty()
        : OptionalInt.of(maxLength);
  }

  /** Returns a validator for the board, with the dictionary's folding. */
  public PathValidator validator() {
    return validator;
  }

  /** Returns the words to find, sorted. */
  public List<ScoredWord> words() {
    return answers().words();
  }

  /** Returns the points of all the words to find. */
  public int maximum() {
    return answers().maximum();
  }

  @Override
  public String toString() {
    return mode + " on " + board;
  }

  boolean lists(String word) {
    return answers().spellings().contains(word);
  }

  private Answers answers() {
    Answers known = answers;
    if (known == null) {
      known = solve();
      answers = known;
    }
    return known;
  }

  private Answers solve() {
    Solver solver =
        dictionary instanceof PrefixDictionary pruning
            ? Solver.of(pruning).withMaxLength(maxLength)
            : DfsSolver.of(dictionary, maxLength);
    Solution solution = solver.withMinLength(mode.minLength()).solve(board);
    List<String> shown = solution.words().stream().filter(hidden.negate()).toList();
    List<ScoredWord> words =
        shown.stream()
            .map(word -> new ScoredWord(word, mode.scorer().points(word), solution.path(word)))
            .toList();
    return new Answers(words, Set.copyOf(shown), ScoredWord.total(words));
  }

  private record Answers(List<ScoredWord> words, Set<String> spellings, int maximum) {}
}
