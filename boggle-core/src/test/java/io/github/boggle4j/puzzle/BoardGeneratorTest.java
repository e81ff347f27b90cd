package io.github.boggle4j.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.optimizer.BoardSpace;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardGeneratorTest {
  private static final Solver SOLVER = Solver.of(English.dictionary());
  private static final BoardGenerator PLAIN = BoardGenerator.of(DiceSet.ENGLISH_1987, SOLVER);

  private static long commonWords(Solution solution) {
    return solution.words().stream().filter(Language.english()::isCommon).count();
  }

  private static boolean hasNoDeadTile(Solution solution) {
    PathValidator validator = PathValidator.of(solution.board());
    Set<Cell> used =
        solution.words().stream()
            .flatMap(word -> validator.findPaths(word, Integer.MAX_VALUE).stream())
            .flatMap(path -> path.cells().stream())
            .collect(Collectors.toSet());
    return solution.board().cells().stream()
        .allMatch(cell -> used.contains(cell) || solution.board().tile(cell).isBlocked());
  }

  private static void assertTakesExactly(BoardGenerator generator, Predicate<Solution> wanted) {
    assertThat(generator.boards(3).limit(15))
        .isEqualTo(
            DiceSet.ENGLISH_1987
                .rolls(3)
                .filter(board -> wanted.test(SOLVER.solve(board)))
                .limit(15)
                .toList());
  }

  @Test
  void takesExactlyTheRollsThatMeetTheConstraints() {
    assertTakesExactly(PLAIN, solution -> true);
    assertTakesExactly(PLAIN.withWordCount(100, 101), solution -> solution.wordCount() / 2 == 50);
    assertTakesExactly(PLAIN.withPoints(200, 201), solution -> solution.score() / 2 == 100);
    assertTakesExactly(
        PLAIN.withCommonWordCount(40, 41, Language.english()::isCommon),
        solution -> commonWords(solution) / 2 == 20);
    assertTakesExactly(
        PLAIN.withLongWord(9),
        solution -> solution.words().stream().anyMatch(word -> word.length() >= 9));
    assertTakesExactly(
        PLAIN.withNoDeadTile().withWordCount(0, 60),
        solution -> solution.wordCount() <= 60 && hasNoDeadTile(solution));
  }

  @Test
  void seesDeadTilesAmongPairsAndBlocks() {
    Solver longWords = SOLVER.withMinLength(4);
    List<Solution> solutions = DiceSet.SUPER_BIG.rolls(1).limit(40).map(longWords::solve).toList();
    List<Boolean> verdicts =
        solutions.stream()
            .map(solution -> BoardGenerator.usesEveryTile(solution, Folding.standard()))
            .toList();
    assertThat(verdicts)
        .contains(true, false)
        .isEqualTo(solutions.stream().map(BoardGeneratorTest::hasNoDeadTile).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Christmas", "question", "birthdays", "x"})
  void laysRealDiceToShowAGivenWord(String word) {
    List<Board> boards = PLAIN.withWord(word).withWord("to").boards(1).limit(10).toList();
    BoardSpace possible = BoardSpace.of(DiceSet.ENGLISH_1987);
    assertThat(boards)
        .hasSize(10)
        .doesNotHaveDuplicates()
        .allMatch(
            board ->
                PathValidator.of(board).findPath(word).isPresent()
                    && PathValidator.of(board).findPath("to").isPresent()
                    && possible.canShow(board.tiles()));
    assertThat(PLAIN.withWord(word).withWord("to").generate(1)).contains(boards.get(0));
  }

  @Test
  void saysNotFoundAfterItsRolls() {
    assertThat(PLAIN.withWordCount(5000, 6000).withMaxRolls(100).generate(1)).isEmpty();
    assertThat(PLAIN.withWordCount(9999, 9999).withMaxRolls(100).boards(1)).isEmpty();
    int first = SOLVER.score(DiceSet.ENGLISH_1987.roll(1));
    assertThat(PLAIN.withPoints(first, first).withMaxRolls(1).boards(1))
        .containsExactly(DiceSet.ENGLISH_1987.roll(1));
  }

  @Test
  void refusesSenselessRequests() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAIN.withWordCount(2, 1))
        .withMessageContaining("2 to 1");
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withPoints(2, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAIN.withCommonWordCount(2, 1, Language.english()::isCommon));
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withWord("it's"));
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withMaxRolls(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "super-big"})
  void difficultiesDoNotOverlap(String id) {
    GameMode mode = GameMode.byId(id);
    long below = 0;
    for (Difficulty difficulty : List.of(Difficulty.HARD, Difficulty.NORMAL, Difficulty.EASY)) {
      List<Long> counts =
          difficulty
              .generator(mode, Language.english())
              .boards(1)
              .limit(20)
              .map(mode.solver(English.dictionary())::solve)
              .map(BoardGeneratorTest::commonWords)
              .sorted()
              .toList();
      assertThat(counts).hasSize(20);
      assertThat(counts.get(0)).isGreaterThan(below);
      below = counts.get(19);
    }
  }

  @Test
  void theOrderOfTheWordsAskedForMakesNoDifference() {
    Board board = PLAIN.withWord("cat").withWord("elephant").generate(1).orElseThrow();
    assertThat(PLAIN.withWord("elephant").withWord("cat").generate(1)).contains(board);
    assertThat(SOLVER.solve(board).words()).contains("cat", "elephant");
    assertThat(PLAIN.withWord("tea").withWord("hen").generate(1))
        .isPresent()
        .isEqualTo(PLAIN.withWord("hen").withWord("tea").generate(1));
  }

  @Test
  void aSeedLaysAWordAlikeInEveryRelease() {
    assertThat(Fixtures.table("stored/planted-rolls.tsv"))
        .hasSizeGreaterThan(4)
        .allSatisfy(
            row ->
                assertThat(PLAIN.withWord(row.get(0)).generate(Long.parseLong(row.get(1))))
                    .contains(Board.parse(row.get(2))));
  }

  @Test
  void triesExactlyItsCountOfRolls() {
    AtomicInteger rolls = new AtomicInteger();
    Solver counting = Solver.of(Fixtures.dictionary("a")).withMinLength(1);
    BoardGenerator never =
        BoardGenerator.of(
                DiceSet.parse("AA BB CC DD EE FF GG HH II JJ KK LL MM NN OO PP"), counting)
            .withCommonWordCount(1, 1, word -> rolls.incrementAndGet() < 0);
    assertThat(never.withMaxRolls(7).generate(1)).isEmpty();
    assertThat(rolls.getAndSet(0)).isEqualTo(7);
    assertThat(never.generate(1)).isEmpty();
    assertThat(rolls).hasValue(46_875);
  }

  @Test
  void answersToInterruption() {
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(() -> PLAIN.withWordCount(9999, 9999).generate(1));
    } finally {
      Thread.interrupted();
    }
  }
}
