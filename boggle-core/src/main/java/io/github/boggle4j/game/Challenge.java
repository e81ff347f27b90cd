package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.internal.BoardScorer;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.pack.WordsAccess;
import io.github.boggle4j.words.search.PassedWords;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A board, its rules and the words to find on it. It is solved once, when first needed, however
 * many rounds are played on it.
 *
 * <pre>{@code
 * Challenge challenge = Challenge.of(GameMode.CLASSIC, GameMode.CLASSIC.roll(), Language.english());
 * System.out.println(challenge.words().size() + " words, " + challenge.maximum() + " points");
 * }</pre>
 *
 * <p>It is family-friendly unless told otherwise. Offensive words are not among the words to find,
 * so they are never shown as missed or hinted at, and are no part of the maximum. A player who
 * finds one still gets its points, as a bonus.
 *
 * <p>Immutable, and safe to share between threads if its dictionary is.
 */
public final class Challenge {
  /** The original game's cap, for a dictionary that cannot prune. */
  private static final int DEFAULT_CAP = 8;

  private final GameMode mode;
  private final Board board;
  private final Dictionary dictionary;
  private final @Nullable Language language;
  private final int maxLength;

  /** The caller's own filter, or null for the language's. */
  private final @Nullable Predicate<String> hidden;

  private final BoardScorer scorer;
  private volatile @Nullable PathValidator validator;
  private volatile @Nullable Answers answers;

  private Challenge(
      GameMode mode,
      Board board,
      Dictionary dictionary,
      @Nullable Language language,
      int maxLength,
      @Nullable Predicate<String> hidden) {
    this.mode = requireNonNull(mode, "mode");
    this.board = mode.hasDiagonals() ? board : board.withoutDiagonals();
    this.language = language;
    this.dictionary = dictionary;
    this.maxLength = maxLength;
    this.hidden = hidden;
    this.scorer = new BoardScorer(mode.scorer(), this.board, dictionary.folding());
  }

  /**
   * Returns the challenge of a board in a language, whose own lists say which words are common and
   * which are hidden.
   *
   * @param mode the rules; if it has no diagonals, the challenge's board has none
   * @param board the board, usually from {@link GameMode#roll}
   * @param language the words
   * @return the challenge
   */
  public static Challenge of(GameMode mode, Board board, Language language) {
    return new Challenge(mode, board, language.dictionary(), language, Integer.MAX_VALUE, null);
  }

  /**
   * Returns the challenge of a board with any dictionary. Which words are common and which are
   * hidden goes by {@link English}.
   *
   * @param mode the rules; if it has no diagonals, the challenge's board has none
   * @param board the board, usually from {@link GameMode#roll}
   * @param dictionary the words. With a {@link PrefixDictionary} all are to be found; with any
   *     other, those of up to 8 letters
   * @return the challenge
   */
  public static Challenge of(GameMode mode, Board board, Dictionary dictionary) {
    int cap = dictionary instanceof PrefixDictionary ? Integer.MAX_VALUE : DEFAULT_CAP;
    return new Challenge(mode, board, dictionary, null, cap, null);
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
    return new Challenge(mode, board, dictionary, language, letters, hidden);
  }

  /**
   * Returns a challenge that hides these folded words in place of the offensive ones; {@code word
   * -> false} hides none.
   */
  public Challenge withHiddenWords(Predicate<String> hidden) {
    return new Challenge(
        mode, board, dictionary, language, maxLength, requireNonNull(hidden, "hidden"));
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

  /** Returns the language, or nothing if the challenge was made from a dictionary alone. */
  public Optional<Language> language() {
    return Optional.ofNullable(language);
  }

  /** Returns whether most people know a folded word. */
  public boolean isCommon(String word) {
    return language == null ? English.isCommon(word) : language.isCommon(word);
  }

  /** Returns whether a folded word is hidden from the words to find, as offensive ones are. */
  public boolean isHidden(String word) {
    if (hidden != null) {
      return hidden.test(word);
    }
    return language == null ? English.isOffensive(word) : language.isHidden(word);
  }

  /** Returns a folded word as it is shown to players: "été" for "ete". */
  public String spelling(String word) {
    return language == null ? word : language.spelling(word);
  }

  /** Returns the most letters in a word to find, or nothing if there is no cap. */
  public OptionalInt maxLength() {
    return maxLength >= Letters.MAX_WORD && dictionary instanceof PrefixDictionary
        ? OptionalInt.empty()
        : OptionalInt.of(maxLength);
  }

  /** Returns a validator for the board, with the dictionary's folding. */
  public PathValidator validator() {
    PathValidator known = validator;
    if (known == null) {
      known = PathValidator.of(board, dictionary.folding());
      validator = known;
    }
    return known;
  }

  /** Returns the words to find, sorted. */
  public List<ScoredWord> words() {
    return answers().words;
  }

  /** Returns the points of all the words to find. */
  public int maximum() {
    return answers().maximum;
  }

  @Override
  public String toString() {
    return mode + " on " + board;
  }

  boolean lists(String word) {
    return answers().lists(word);
  }

  int points(String word, TilePath path) {
    return scorer.points(word, path);
  }

  /** Returns the path that a typed text scores by, if it is on the board. */
  Optional<TilePath> bestPath(String text) {
    if (!board.hasPremiums()) {
      return validator().findPath(text);
    }
    Solution solution = answers().solution;
    if (solution.contains(text)) {
      return Optional.of(solution.path(text));
    }
    // What is left is no word, or one over the cap.
    int paths = dictionary.contains(text) ? Integer.MAX_VALUE : 1;
    return validator().findPaths(text, paths).stream()
        .max(Comparator.comparingInt(path -> points(text, path)));
  }

  Answers answers() {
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
    return new Answers(
        solver.withMinLength(mode.minLength()).withScorer(mode.scorer()).solve(board),
        word -> !isHidden(word) && (!mode.isCommonWordsOnly() || isCommon(word)),
        passedBefore());
  }

  private PassedWords passedBefore() {
    return hidden == null && !mode.isCommonWordsOnly() && dictionary instanceof TrieDictionary trie
        ? WordsAccess.get().passedBy(language == null ? English.class : language, trie)
        : PassedWords.NONE;
  }
}
