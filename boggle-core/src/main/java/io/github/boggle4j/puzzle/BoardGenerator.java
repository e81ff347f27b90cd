package io.github.boggle4j.puzzle;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.grid.Coverage;
import io.github.boggle4j.internal.grid.WorkMeter;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.puzzle.generator.Rolls;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Rolls real dice until a board meets every constraint. {@link BoardDesigner} chooses the letters
 * instead.
 *
 * <pre>{@code
 * Optional<Board> board =
 *     BoardGenerator.of(DiceSet.ENGLISH_1987, solver).withWordCount(100, 150).withNoDeadTile().generate(42);
 * }</pre>
 *
 * <p>A seed and a word list always give the same board. The search is bounded by a count of rolls,
 * not by the clock; with a {@link TrieDictionary} the default count takes under two seconds.
 * Constraints add up, and all ranges include both ends.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class BoardGenerator {
  /** The default budget. A solve costs about cells², so a failure takes as long at any size. */
  private static final long ROLLS_TIMES_CELLS_SQUARED = 12_000_000;

  private static final int MOST_DEFAULT_ROLLS = 200_000;
  private static final int LEAST_DEFAULT_ROLLS = 10;

  private final Rolls source;
  private final Solver solver;
  private final List<Constraint> constraints;
  private final int maxRolls;

  private BoardGenerator(Rolls source, Solver solver, List<Constraint> constraints, int maxRolls) {
    this.source = source;
    this.solver = requireNonNull(solver, "solver");
    this.constraints = constraints;
    this.maxRolls = maxRolls;
  }

  /**
   * Returns a generator with no constraints.
   *
   * @param dice the dice to roll
   * @param solver counts the words and points
   * @return the generator
   */
  public static BoardGenerator of(DiceSet dice, Solver solver) {
    return of(GameMode.CLASSIC.withDice(dice), solver);
  }

  /**
   * Returns a generator with no constraints, whose boards have a mode's premiums and its rule for
   * diagonals.
   *
   * @param mode rolls the boards
   * @param solver counts the words and points; usually {@link GameMode#solver}
   * @return the generator
   */
  public static BoardGenerator of(GameMode mode, Solver solver) {
    long cells = mode.dice().dice().size();
    long rolls =
        Math.max(
            LEAST_DEFAULT_ROLLS,
            Math.min(MOST_DEFAULT_ROLLS, ROLLS_TIMES_CELLS_SQUARED / (cells * cells)));
    return new BoardGenerator(new Rolls(mode, Set.of(), List.of()), solver, List.of(), (int) rolls);
  }

  /** Asks for a number of words. */
  public BoardGenerator withWordCount(int min, int max) {
    checkRange(min, max);
    return with(Cost.FREE, solution -> solution.wordCount() >= min && solution.wordCount() <= max);
  }

  /** Asks for a number of points. */
  public BoardGenerator withPoints(int min, int max) {
    checkRange(min, max);
    return with(Cost.FREE, solution -> solution.score() >= min && solution.score() <= max);
  }

  /**
   * Asks for a number of words that are also in a second dictionary, such as {@code
   * language::isCommon}.
   */
  public BoardGenerator withCommonWordCount(int min, int max, Dictionary common) {
    checkRange(min, max);
    requireNonNull(common, "common");
    // A board with too few words of any kind need not be spelled.
    return withWordCount(min, Integer.MAX_VALUE)
        .with(
            Cost.SPELLS_WORDS,
            solution -> {
              long count = solution.words().stream().filter(common::contains).count();
              return count >= min && count <= max;
            });
  }

  /** Asks for a word of at least {@code letters} letters. */
  public BoardGenerator withLongWord(int letters) {
    if (letters < 1) {
      throw new IllegalArgumentException("a long word has at least 1 letter, not " + letters);
    }
    Solver longWords = solver.withMinLength(letters);
    return with(Cost.SOLVES_AGAIN, solution -> longWords.solve(solution.board()).wordCount() > 0);
  }

  /** Asks that every tile but a blocked one be part of some word. */
  public BoardGenerator withNoDeadTile() {
    Folding folding = solver.dictionary().folding();
    return with(Cost.TRACES_PATHS, solution -> usesEveryTile(solution, folding));
  }

  static boolean usesEveryTile(Solution solution, Folding folding) {
    Map<String, TilePath> paths = new LinkedHashMap<>();
    solution.forEach((word, points, path) -> paths.put(word, path));
    return Coverage.deadTiles(solution.board(), folding, paths, 1) == 0;
  }

  /**
   * Asks for anything that can be told from a board's solution. Such conditions are tested last.
   *
   * @param condition for example {@code solution -> solution.contains("quiz")}
   * @return a generator with one more constraint
   */
  public BoardGenerator withCondition(Predicate<Solution> condition) {
    return with(Cost.UNKNOWN, requireNonNull(condition, "condition"));
  }

  /**
   * Gives every board a shape, such as a donut or a cross.
   *
   * @param cells the cells that are always blocked, in place of any given before
   * @return a generator of boards in that shape
   * @throws IllegalArgumentException if a cell is off the board, or none is left
   */
  public BoardGenerator withBlockedCells(Collection<Cell> cells) {
    return new BoardGenerator(
        source.withBlocked(new HashSet<>(cells)), solver, constraints, maxRolls);
  }

  /**
   * Asks that a word can be spelled on the board, whether or not the dictionary has it. Chance
   * alone would rarely bring a long word, so dice are laid to show the longest word asked for, and
   * the others are rolled.
   *
   * @throws IllegalArgumentException unless the word is 1 to 128 letters that the dice can show
   */
  public BoardGenerator withWord(String word) {
    Folding folding = solver.dictionary().folding();
    String folded = Letters.checkWord(folding.fold(word), word);
    return new BoardGenerator(source.withWord(folded, folding), solver, constraints, maxRolls);
  }

  /**
   * Sets how many rolls are tried for one board. The default is about 47,000 on 4×4, 19,000 on 5×5
   * and 9,000 on 6×6.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public BoardGenerator withMaxRolls(int rolls) {
    if (rolls < 1) {
      throw new IllegalArgumentException("the count of rolls must be at least 1, not " + rolls);
    }
    return new BoardGenerator(source, solver, constraints, rolls);
  }

  private BoardGenerator with(Cost cost, Predicate<Solution> holds) {
    List<Constraint> more = new ArrayList<>(constraints);
    more.add(new Constraint(cost, holds));
    more.sort(Comparator.comparing(Constraint::cost));
    return new BoardGenerator(source, solver, more, maxRolls);
  }

  private static void checkRange(int min, int max) {
    if (min > max) {
      throw new IllegalArgumentException("the range " + min + " to " + max + " is empty");
    }
  }

  /** Returns the first board of a seed that meets the constraints, or nothing if none was found. */
  public Optional<Board> generate(long seed) {
    return next(source.series(solver.dictionary().folding(), seed));
  }

  /** Returns a seed's boards, from {@link #generate}'s on. The stream ends if one is not found. */
  public Stream<Board> boards(long seed) {
    Supplier<Optional<Board>> rolls = source.series(solver.dictionary().folding(), seed);
    Iterator<Board> boards =
        new Iterator<>() {
          private Optional<Board> ahead = Optional.empty();

          @Override
          public boolean hasNext() {
            ahead = ahead.isPresent() ? ahead : BoardGenerator.this.next(rolls);
            return ahead.isPresent();
          }

          @Override
          public Board next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            Board board = ahead.get();
            ahead = Optional.empty();
            return board;
          }
        };
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(boards, Spliterator.ORDERED), false);
  }

  private Optional<Board> next(Supplier<Optional<Board>> rolls) {
    for (int roll = 0; roll < maxRolls; roll++) {
      WorkMeter.checkInterrupt();
      Optional<Board> board = rolls.get().filter(this::qualifies);
      if (board.isPresent()) {
        return board;
      }
    }
    return Optional.empty();
  }

  private boolean qualifies(Board board) {
    if (constraints.isEmpty()) {
      return true;
    }
    Solution solution = solver.solve(board);
    return constraints.stream().allMatch(constraint -> constraint.holds().test(solution));
  }

  /** Cheap constraints are tested first. */
  private enum Cost {
    FREE,
    SOLVES_AGAIN,
    SPELLS_WORDS,
    TRACES_PATHS,
    UNKNOWN
  }

  private record Constraint(Cost cost, Predicate<Solution> holds) {}
}
