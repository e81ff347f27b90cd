package io.github.boggle4j.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.puzzle.optimizer.BoardSpace;
import io.github.boggle4j.puzzle.optimizer.Climb;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.HashSetDictionary;
import io.github.boggle4j.words.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardOptimizerTest {
  private static final Solver SOLVER = Solver.of(English.dictionary());
  private static final Executor HERE = Runnable::run;

  private final ExecutorService threads = Executors.newFixedThreadPool(3);

  @AfterEach
  void stopThreads() {
    threads.shutdownNow();
  }

  @Test
  void findsTheOptimumThatExhaustiveSearchFinds() {
    List<Tile> tiles = Stream.of("a", "e", "r", "s", "t", "x").map(Tile::of).toList();
    int optimum =
        IntStream.range(0, 46_656)
            .map(
                number ->
                    SOLVER.score(
                        Board.of(
                            2,
                            3,
                            IntStream.of(1, 6, 36, 216, 1296, 7776)
                                .mapToObj(place -> tiles.get(number / place % 6))
                                .toList())))
            .max()
            .orElseThrow();
    List<ScoredBoard> best =
        BoardOptimizer.of(SOLVER, 2, 3, tiles).withBudget(3000).search(threads);
    assertThat(best)
        .hasSize(10)
        .allMatch(found -> found.score() == SOLVER.score(found.board()))
        .isSortedAccordingTo(Comparator.comparingInt(ScoredBoard::score).reversed());
    assertThat(best.get(0).score()).isEqualTo(optimum);
  }

  @ParameterizedTest
  @CsvSource({"4,15000,3500", "5,8000,8500"})
  void climbsFarAboveAnyRoll(int side, int budget, int points) {
    assertThat(BoardOptimizer.of(SOLVER, side, side).withBudget(budget).search(HERE).get(0).score())
        .isGreaterThan(points);
  }

  @Test
  void aSeedAndABudgetGiveOneResultOnAnyThreads() {
    BoardOptimizer optimizer =
        BoardOptimizer.of(Solver.of(Fixtures.dictionary("cat act tact taco coat attack")), 3, 6)
            .withSeed(9)
            .withBudget(Climb.BOARDS + 5000);
    AtomicLong scored = new AtomicLong();
    assertThat(optimizer.search(HERE))
        .isEqualTo(optimizer.search(threads, (boards, best) -> scored.getAndSet(boards) < boards));
    assertThat(scored).hasValue(Climb.BOARDS + 5000);
    assertThat(optimizer.withBudget(50).search(HERE))
        .isNotEqualTo(optimizer.withBudget(50).withSeed(10).search(HERE));
  }

  @Test
  void usesTheDictionarysOwnAlphabet() {
    Solver counting =
        Solver.of(HashSetDictionary.of(List.of("жаба", "баба", "qua")))
            .withScorer(Scorer.onePerWord());
    assertThat(BoardOptimizer.of(counting, 2, 4).withBudget(40_000).search(HERE).get(0).score())
        .isEqualTo(3);
    assertThat(
            BoardOptimizer.of(DfsSolver.of("zoo"::equals, 3), 1, 3)
                .withBudget(20_000)
                .search(HERE)
                .get(0)
                .score())
        .isOne();
  }

  @Test
  void searchesAmongBoardsWithoutDiagonals() {
    for (BoardOptimizer optimizer :
        List.of(BoardOptimizer.of(SOLVER, 2, 3), BoardOptimizer.of(SOLVER, DiceSet.FRENCH))) {
      assertThat(optimizer.withoutDiagonals().withBudget(2000).search(HERE))
          .hasSize(10)
          .noneMatch(found -> found.board().hasDiagonals())
          .allMatch(found -> found.score() == SOLVER.score(found.board()));
    }
  }

  @Test
  void keepsToWhatTheDiceCanShow() {
    DiceSet dice = DiceSet.parse("ST XZ EA AJ");
    Set<Board> rollable = dice.rolls(1).limit(10_000).collect(Collectors.toSet());
    List<ScoredBoard> best = BoardOptimizer.of(SOLVER, dice).withBudget(2000).search(HERE);
    assertThat(best).allMatch(found -> rollable.contains(found.board()));
    assertThat(best.get(0).score())
        .isEqualTo(rollable.stream().mapToInt(SOLVER::score).max().orElseThrow());
    assertThat(BoardSpace.of(dice).canShow(Board.parse("aesx").tiles())).isTrue();
    assertThat(BoardSpace.of(dice).canShow(Board.parse("aejs").tiles())).isFalse();
  }

  @Test
  void mergesTurnsAndMirrorImages() {
    BoardSpace square = BoardSpace.of(3, 3, List.of(Tile.of("a")));
    assertThat(
            Stream.of("abcdefghi", "cbafedihg", "ghidefabc", "ifchebgda", "adgbehcfi")
                .map(Board::parse)
                .map(square::canonical))
        .containsOnly(Board.parse("abcdefghi"));
    assertThat(BoardSpace.of(2, 3, List.of(Tile.of("a"))).canonical(Board.parse("fed/cba")))
        .isEqualTo(Board.parse("abc/def"));
  }

  @Test
  void canBeCancelledOrInterrupted() {
    BoardOptimizer endless = BoardOptimizer.of(SOLVER, 4, 4).withBudget(Long.MAX_VALUE);
    assertThat(endless.search(threads, (boards, best) -> boards < 1000)).isNotEmpty();
    Thread caller = Thread.currentThread();
    for (Executor executor : List.of(threads, HERE)) {
      AtomicBoolean first = new AtomicBoolean(true);
      List<ScoredBoard> found =
          endless.search(
              executor,
              (boards, best) -> {
                if (first.getAndSet(false)) {
                  caller.interrupt();
                }
                return true;
              });
      assertThat(Thread.interrupted()).isTrue();
      assertThat(found).isNotEmpty();
    }
  }

  @Test
  void passesOnAFailureAndRefusesNonsense() {
    Solver broken =
        SOLVER.withScorer(
            word -> {
              throw new IllegalStateException("broken");
            });
    assertThatIllegalStateException()
        .isThrownBy(
            () -> BoardOptimizer.of(broken, 4, 4).withBudget(Long.MAX_VALUE).search(threads))
        .withMessage("broken");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BoardOptimizer.of(SOLVER, 2, 2, List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> BoardOptimizer.of(SOLVER, 0, 2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BoardOptimizer.of(SOLVER, DiceSet.MASTER).withBudget(0));
    assertThat(BoardOptimizer.of(SOLVER, 5, 5, List.of(Tile.of("x"))).withBudget(5).search(HERE))
        .containsExactly(new ScoredBoard(Fixtures.filled(5, "x"), 0));
  }

  @Test
  void aSearchFinishesOnItsExecutorsOnlyThread() throws Exception {
    BoardOptimizer optimizer =
        BoardOptimizer.of(Solver.of(English.dictionary()), 3, 3).withSeed(1).withBudget(5000);
    ExecutorService single = Executors.newSingleThreadExecutor();
    try {
      assertThat(single.submit(() -> optimizer.search(single)).get(2, TimeUnit.MINUTES))
          .isEqualTo(optimizer.search(Runnable::run));
    } finally {
      single.shutdownNow();
    }
  }
}
