package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every search to results that {@link BruteForce} worked out once, on a list cut from the
 * bundled English. Each row has a board, its count of words, its points, and the hash code of its
 * list of words.
 */
class OracleTest {
  private static final List<String> WORDS = Fixtures.resource("oracle/words.txt").lines().toList();
  private static final List<List<String>> ROWS = Fixtures.table("oracle/boards.tsv");

  static Stream<Solver> solvers() {
    TrieDictionary trie = TrieDictionary.of(WORDS);
    return Stream.of(
        Solver.of(trie), DfsSolver.of(trie, 128), Solver.of(HashSetDictionary.of(WORDS)));
  }

  @ParameterizedTest(name = "search {index}")
  @MethodSource("solvers")
  void aSearchAgreesWithTheOracle(Solver solver) {
    assertThat(ROWS).hasSize(320);
    for (List<String> expected : ROWS) {
      Board board = Board.parse(expected.get(0));
      Solution solution = solver.solve(board);
      assertThat(row(board, solution.words(), solution.score())).isEqualTo(expected);
      assertThat(solver.score(board)).isEqualTo(solution.score());
    }
  }

  private static List<String> row(Board board, List<String> words, int points) {
    return Stream.of(board, words.size(), points, words.hashCode()).map(Object::toString).toList();
  }

  /** Prints {@code oracle/boards.tsv}. */
  public static void main(String[] args) {
    List<Integer> official = List.of(1, 1, 2, 3, 5, 11);
    DiceSet large =
        DiceSet.of(
            8,
            8,
            Collections.nCopies(4, DiceSet.ENGLISH_1987.dice()).stream()
                .flatMap(List::stream)
                .toList());
    Stream.of(
            DiceSet.ENGLISH_1987.rolls(1).limit(160),
            DiceSet.BIG_1979.rolls(2).limit(80),
            DiceSet.SUPER_BIG.rolls(3).limit(40),
            DiceSet.BIG_1979.rolls(4).limit(30).map(Board::withoutDiagonals),
            large.rolls(5).limit(10))
        .flatMap(boards -> boards)
        .forEach(
            board -> {
              List<String> words = BruteForce.solve(board, WORDS, 3, 128);
              int points =
                  words.stream()
                      .mapToInt(word -> official.get(Math.min(8, word.length()) - 3))
                      .sum();
              System.out.println(String.join("\t", row(board, words, points)));
            });
  }
}
