package io.github.boggle4j.game;

import static io.github.boggle4j.internal.platform.Lists.toUnmodifiableList;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.language.internal.PackLanguage;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import io.github.boggle4j.words.WordListReader;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Runs the searches of one challenge: for its words to find, its bonus words, and a path's words.
 */
final class ChallengeSearch {
  private final Challenge challenge;
  private final GameMode mode;
  private final Board board;
  private final Dictionary dictionary;
  private final Language language;

  /** The required words, folded. */
  private final Set<String> required;

  ChallengeSearch(Challenge challenge, Set<String> required) {
    this.challenge = challenge;
    this.mode = challenge.mode();
    this.board = challenge.board();
    this.dictionary = challenge.dictionary();
    this.language = challenge.language();
    this.required = required;
  }

  Answers answers(boolean hasOwnFilter) {
    if (!required.isEmpty()) {
      WordList list = WordListReader.standard().withFolding(dictionary.folding()).of(required);
      return new Answers(
          mode.solver(TrieDictionary.of(list)).withMinLength(1).solve(board), word -> true);
    }
    boolean byLanguageAlone =
        !hasOwnFilter && !mode.isCommonWordsOnly() && dictionary.equals(language.dictionary());
    return new Answers(
        dictionaryWords(),
        byLanguageAlone
            ? ((PackLanguage) language).isShown()
            : word ->
                !challenge.isHidden(word)
                    && (!mode.isCommonWordsOnly() || challenge.isCommon(word)));
  }

  List<String> bonusWords() {
    Set<String> all =
        new TreeSet<>(
            (required.isEmpty() ? challenge.answers().solution : dictionaryWords()).words());
    if (challenge.maxLength().isPresent()) {
      Dictionary longer =
          dictionary instanceof PrefixDictionary ? dictionary : language.dictionary();
      solver(longer, Integer.MAX_VALUE).solve(board).words().stream()
          .filter(dictionary::contains)
          .forEach(all::add);
    }
    challenge.words().forEach(listed -> all.remove(listed.word()));
    return List.copyOf(all);
  }

  /** Solves the path's tiles as a board of one row, and keeps the words that take all of it. */
  List<ScoredWord> wordsAlong(List<Cell> cells) {
    if (cells.isEmpty() || cells.size() > Letters.MAX_WORD) {
      return List.of();
    }
    BoardScorer scorer = new BoardScorer(mode.scorer(), board, dictionary.folding());
    Board row = Board.of(1, cells.size(), cells.stream().map(board::tile).collect(toList()));
    Solver solver = solver(dictionary, Letters.MAX_WORD);
    Set<String> candidates = new TreeSet<>(required);
    candidates.addAll(
        solver.withMinLength(Math.max(mode.minLength(), cells.size())).solve(row).words());
    return candidates.stream()
        .filter(word -> scorer.spells(word, cells))
        .map(word -> new ScoredWord(word, scorer.points(word, cells), scorer.path(word, cells)))
        .sorted(
            Comparator.comparing((ScoredWord scored) -> challenge.isHidden(scored.word()))
                .thenComparing(scored -> !challenge.answers().lists(scored.word()))
                .thenComparing(ScoredWord::points, Comparator.reverseOrder())
                .thenComparing(scored -> !challenge.isCommon(scored.word())))
        .collect(toUnmodifiableList());
  }

  private Solution dictionaryWords() {
    return solver(dictionary, challenge.maxLength().orElse(Integer.MAX_VALUE))
        .withScorer(mode.scorer())
        .solve(board);
  }

  /** A blank stands for the language's letters, unless the dictionary knows its own. */
  private Solver solver(Dictionary words, int maxLength) {
    DfsSolver solver = DfsSolver.of(words, maxLength).withMinLength(mode.minLength());
    return board.hasSpecialTiles() && !(words instanceof TrieDictionary)
        ? solver.withBlankLetters(language.dictionary().toWordList().letters())
        : solver;
  }
}
