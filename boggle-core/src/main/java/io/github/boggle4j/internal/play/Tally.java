package io.github.boggle4j.internal.play;

import static io.github.boggle4j.internal.platform.Lists.toUnmodifiableList;
import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.internal.grid.Face;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.text.Folding;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Judges the guesses of one player or team, and keeps their words, points and clock. */
public final class Tally {
  public final RoundClock clock;

  private final Challenge challenge;
  private final Folding folding;
  private final BoardScorer scorer;
  private final TilePath noPath;
  private final Map<String, Verdict> accepted = new LinkedHashMap<>();
  private int score;
  private int wordsLeft;

  /**
   * A guess that has been read.
   *
   * @param typed the text as the player typed it; empty for a traced word
   * @param path finds the word's path, which is empty if it has none
   */
  public record Guess(String word, String typed, boolean isTooShort, Supplier<TilePath> path) {}

  Tally(Challenge challenge) {
    this.challenge = challenge;
    this.folding = challenge.dictionary().folding();
    this.scorer = new BoardScorer(challenge.mode().scorer(), challenge.board(), folding);
    this.noPath = TilePath.empty(challenge.board());
    this.wordsLeft = challenge.words().size();
    this.clock = new RoundClock(challenge.mode());
  }

  public int score() {
    return score;
  }

  /** Returns the accepted words whose verdicts pass a test, in the order of finding. */
  public List<ScoredWord> words(Predicate<Verdict> wanted) {
    return accepted.values().stream()
        .filter(wanted)
        .map(verdict -> new ScoredWord(verdict.word(), verdict.points(), verdict.path()))
        .collect(toUnmodifiableList());
  }

  public RoundResult result() {
    return RoundResult.of(challenge, words(any -> true));
  }

  public Guess read(String text) {
    String typed = Letters.strip(text);
    String word = folding.fold(typed);
    return new Guess(word, typed, isTooShort(word), () -> bestPath(word));
  }

  /** Reads a path on these tiles, whatever premiums and neighbour rule its own board has. */
  public Guess read(TilePath path) {
    return read(cellsOf(path));
  }

  public Guess read(List<Cell> given) {
    Board board = challenge.board();
    List<Cell> cells = List.copyOf(given);
    boolean isPath = !challenge.validator().check(cells).isPresent();
    if (!isPath) {
      String letters =
          cells.stream()
              .limit(Letters.MAX_WORD + 1)
              .filter(board::contains)
              .map(cell -> board.tile(cell).letters())
              .collect(joining());
      return new Guess(folding.fold(letters), "", false, () -> noPath);
    }
    TilePath path = TilePath.of(board, cells);
    return board.hasSpecialTiles() ? readSpecial(path) : traced(folding.fold(path.word()), path);
  }

  private Guess traced(String word, TilePath path) {
    return new Guess(word, "", isTooShort(word), () -> path);
  }

  /**
   * Reads a path as its best word that is not found yet. A hidden word is never a chance reading.
   */
  private Guess readSpecial(TilePath path) {
    List<ScoredWord> words = challenge.wordsAlong(path);
    if (words.isEmpty()) {
      int mostLetters = 0;
      for (Cell cell : path) {
        List<String> sides = Face.of(path.board().tile(cell), folding).alternatives();
        mostLetters += sides.stream().mapToInt(Letters::count).max().orElse(1);
      }
      return new Guess(
          folding.fold(path.word()), "", mostLetters < challenge.mode().minLength(), () -> path);
    }
    ScoredWord first = words.get(0);
    ScoredWord chosen =
        words.stream()
            .filter(next -> !accepted.containsKey(next.word()))
            .filter(next -> challenge.isHidden(first.word()) || !challenge.isHidden(next.word()))
            .findFirst()
            .orElse(first);
    return traced(chosen.word(), chosen.path());
  }

  private List<Cell> cellsOf(TilePath path) {
    Board board = challenge.board();
    boolean sameTiles =
        path.board().equals(board)
            || (path.board().columns() == board.columns()
                && path.board().tiles().equals(board.tiles()));
    if (!sameTiles) {
      throw new IllegalArgumentException("the path " + path + " lies on another board");
    }
    return path.cells();
  }

  private boolean isWord(String word) {
    return challenge.isRequired(word) || challenge.dictionary().contains(word);
  }

  private boolean isTooShort(String word) {
    return Letters.count(word) < challenge.mode().minLength() && !challenge.isRequired(word);
  }

  /** Answers a guess made while paused or after the end, and changes nothing. */
  Verdict refuse(String player, long nanos, Guess guess, Outcome refusal) {
    return new Verdict(player, nanos, guess.word, guess.word, refusal, 0, false, noPath);
  }

  Verdict judge(String player, long nanos, Guess guess) {
    String word = guess.word;
    TilePath path =
        guess.isTooShort || Letters.size(word) > Letters.MAX_WORD ? noPath : guess.path.get();
    Outcome outcome;
    if (path.isEmpty()) {
      outcome = guess.isTooShort ? Outcome.TOO_SHORT : Outcome.NOT_ON_BOARD;
    } else {
      // A prefix or a suffix is no word alone, and "c?t" is none whatever the dictionary says.
      boolean isRead = !challenge.board().hasSpecialTiles() || scorer.spells(word, path.cells());
      boolean isWord = isRead && (accepted.containsKey(word) || isWord(word));
      outcome = isWord ? Outcome.ACCEPTED : Outcome.NOT_A_WORD;
    }
    return record(player, nanos, word, guess.typed, outcome, path);
  }

  /** Returns the path that a typed text scores by; none if it is not on the board. */
  private TilePath bestPath(String text) {
    boolean pathMatters = scorer.pathMatters && isWord(text);
    int listed = pathMatters ? indexOf(text) : -1;
    if (listed >= 0) {
      return challenge.words().get(listed).path();
    }
    PathValidator validator = challenge.validator();
    return (pathMatters ? scorer.bestPath(text, validator) : validator.findPath(text))
        .orElse(noPath);
  }

  private int indexOf(String word) {
    return Collections.binarySearch(
        challenge.words(), new ScoredWord(word, 0, noPath), Comparator.comparing(ScoredWord::word));
  }

  /** Replays a saved verdict. An accepted word stays accepted, and is scored again. */
  Verdict replay(Verdict saved) {
    TilePath path = TilePath.of(challenge.board(), cellsOf(saved.path()));
    String word = saved.word();
    if (challenge.board().hasSpecialTiles() && scorer.spells(folding.fold(word), path.cells())) {
      word = folding.fold(word);
      path = scorer.path(word, path.cells());
    } else if (saved.isAccepted()) {
      word = folding.fold(path.word());
      // The dictionary at the time of the save may have treated accents differently.
      Folding lenient = folding.withoutAccentsExcept("");
      if (!word.equals(saved.word()) && !lenient.fold(word).equals(lenient.fold(saved.word()))) {
        throw new IllegalArgumentException(
            "the accepted word "
                + Letters.quote(saved.word())
                + " has a path that spells "
                + Letters.quote(word));
      }
    }
    return record(saved.player(), saved.nanos(), word, saved.spelling(), saved.outcome(), path);
  }

  private String spelling(String word, String typed) {
    String composed = Normalizer.normalize(typed, Normalizer.Form.NFC);
    return challenge.language().spellings(word).stream()
        .filter(right -> !challenge.isRequired(word))
        .filter(right -> right.equalsIgnoreCase(composed) && folding.fold(right).equals(word))
        .findFirst()
        .orElseGet(() -> challenge.spelling(word));
  }

  private Verdict record(
      String player, long nanos, String word, String typed, Outcome outcome, TilePath path) {
    boolean isWord = outcome == Outcome.ACCEPTED || outcome == Outcome.ALREADY_FOUND;
    String shown = isWord ? spelling(word, typed) : word;
    if (outcome != Outcome.ACCEPTED || accepted.containsKey(word)) {
      Outcome refusal = outcome == Outcome.ACCEPTED ? Outcome.ALREADY_FOUND : outcome;
      Verdict verdict = new Verdict(player, nanos, word, shown, refusal, 0, false, path);
      clock.count(verdict, false);
      return verdict;
    }
    // The scorer may throw, so nothing changes before it has answered.
    Verdict verdict =
        new Verdict(
            player,
            nanos,
            word,
            shown,
            outcome,
            scorer.points(word, path),
            indexOf(word) < 0,
            path);
    score = Math.addExact(score, verdict.points());
    accepted.put(word, verdict);
    clock.count(verdict, !verdict.isBonus() && --wordsLeft == 0);
    return verdict;
  }
}
