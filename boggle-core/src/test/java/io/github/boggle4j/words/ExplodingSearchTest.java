package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.dice.DiceSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplodingSearchTest {
  private static final Solver ENGLISH = Solver.of(English.dictionary());

  private static List<String> runsOfA(int longest) {
    return IntStream.rangeClosed(3, longest).mapToObj("a"::repeat).toList();
  }

  private static Board tiled(String pattern, int side) {
    Board tile = Board.parse(pattern);
    return Board.of(
        side,
        side,
        IntStream.range(0, side * side)
            .mapToObj(i -> tile.tile(i / side % tile.rows(), i % side % tile.columns()))
            .toList());
  }

  @Test
  void aBoardOfOneLetterGivesAllItsWords() {
    assertThat(Solver.of(HashSetDictionary.of(runsOfA(16))).solve(Fixtures.filled(4, "a")).words())
        .isEqualTo(runsOfA(16));
    assertThat(Solver.of(TrieDictionary.of(runsOfA(36))).solve(Fixtures.filled(6, "a")).words())
        .isEqualTo(runsOfA(36));
    assertThat(Solver.of(TrieDictionary.of(runsOfA(16))).score(Fixtures.filled(4, "a")))
        .isEqualTo(1 + 1 + 2 + 3 + 5 + 9 * 11);
  }

  @Test
  void aWideFrontierIsWorkedOffInBatches() {
    assertThat(Solver.of(TrieDictionary.of(runsOfA(6))).solve(Fixtures.filled(7, "a")).words())
        .isEqualTo(runsOfA(6));
    assertThat(Solver.of(TrieDictionary.of(runsOfA(8))).solve(Fixtures.filled(4, "a")).words())
        .isEqualTo(runsOfA(8));
  }

  @Test
  void aWordThatLacksLettersOrAPairIsGivenUp() {
    TrieDictionary words =
        TrieDictionary.of(
            List.of("aaa", "a".repeat(37), "a".repeat(30) + "x", "a".repeat(30) + "bc"));
    assertThat(
            Solver.of(words).solve(Board.parse("baaaaa/" + "aaaaaa/".repeat(4) + "aaaaac")).words())
        .containsExactly("aaa");
  }

  @Test
  void otherwiseTheSearchStopsAtItsLimit() {
    // The word needs the one A beside the C twice, which shows only halfway from either end.
    Board corners = Board.parse("caaaaaa/##aaaaa/" + "aaaaaaa/".repeat(5));
    List<String> words = List.of("aaa", "a".repeat(20) + "c" + "a".repeat(20));
    for (Solver solver :
        List.of(
            Solver.of(TrieDictionary.of(words)),
            Solver.of(HashSetDictionary.of(words)),
            DfsSolver.of(word -> false, 20))) {
      assertThatThrownBy(() -> solver.withWorkLimit(100_000).score(corners))
          .isInstanceOf(WorkLimitException.class)
          .hasMessageFindingMatch("work limit of 1\\d\\d,000 steps");
    }
    assertThatThrownBy(() -> Solver.of(TrieDictionary.of(words)).solve(corners))
        .hasMessageContaining("21,000,000 steps");
    assertThat(ENGLISH.solve(Board.parse("c a t")).words()).containsExactly("cat");
  }

  @Test
  void theLimitCanBeRaisedWithoutOverflow() {
    Board board = Board.parse("perslatgsineters");
    assertThatThrownBy(() -> ENGLISH.withWorkLimit(20).score(board))
        .isInstanceOf(WorkLimitException.class);
    assertThat(DfsSolver.of(English.dictionary(), 99).withWorkLimit(Long.MAX_VALUE).score(board))
        .isEqualTo(ENGLISH.score(board));
  }

  @Test
  void aSearchWithNoEndIsStoppedAtTheLongestWord() {
    assertThatThrownBy(() -> DfsSolver.of(word -> false, 1000).solve(Fixtures.filled(100, "a")))
        .isInstanceOf(WorkLimitException.class)
        .hasMessageContaining("128 letters");
    assertThat(
            Solver.of(HashSetDictionary.of(List.of("a".repeat(128))))
                .solve(Board.parse("a".repeat(130) + "/"))
                .wordCount())
        .isOne();
  }

  @Test
  void aLongSearchAnswersToInterruption() {
    Board large = tiled("pers/latg", 40);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> ENGLISH.solve(large)).isInstanceOf(CancellationException.class);
      assertThatThrownBy(() -> DfsSolver.of(word -> false, 8).solve(large))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pers/latg", "nsss/sese/nsls/seee"})
  void largeTiledBoardsSkipWhatIsFound(String pattern) {
    // 5,000 steps a cell, where a plain search needs up to 255,000.
    Solution solution = ENGLISH.withWorkLimit(2_000_000).solve(tiled(pattern, 100));
    assertThat(solution.words())
        .isEqualTo(ENGLISH.solve(tiled(pattern, 40)).words())
        .allMatch(word -> solution.path(word).word().equals(word));
  }

  @Test
  void skippingLosesNoWord() {
    Board board =
        Board.of(
            70,
            70,
            DiceSet.SUPER_BIG.rolls(1).flatMap(roll -> roll.tiles().stream()).limit(4900).toList());
    PrefixDictionary unskipped = Fixtures.ownCopyOf(English.dictionary());
    assertThat(ENGLISH.solve(board).words()).isEqualTo(Solver.of(unskipped).solve(board).words());
  }

  @Test
  void aHashSetGetsThroughAMazeOnALargeBoardToo() {
    Solver solver = Solver.of(HashSetDictionary.of(List.of("a".repeat(30))));
    assertThat(solver.solve(Fixtures.filled(11, "a")).words()).containsExactly("a".repeat(30));
  }
}
