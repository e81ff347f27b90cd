package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SolverProperties {
  record Game(Board board, List<String> words, int minLength, int maxLength) {}

  /**
   * Sizes on both sides of each search's limit, and alphabets that need one, two and three codes a
   * letter.
   */
  @Provide
  Arbitrary<Game> games() {
    return Combinators.combine(
            Arbitraries.of(1, 2, 3, 4, 5, 6, 9),
            Arbitraries.of(1, 2, 3, 4, 5, 6, 7, 13, 29),
            Arbitraries.of(4, 9, 28, 29, 40, 64, 900),
            Arbitraries.longs())
        .as(SolverProperties::game);
  }

  private static Game game(int rows, int columns, int alphabetSize, long seed) {
    Random random = new Random(seed);
    List<String> alphabet =
        Stream.concat(
                "aquж𐐨ｚñbcdefghijklmnoprstvwxyz".codePoints().boxed(),
                IntStream.range('一', '一' + 900).boxed())
            .limit(alphabetSize)
            .map(Character::toString)
            .toList();
    List<String> used =
        Stream.generate(() -> alphabet.get(random.nextInt(alphabetSize)))
            .limit(4 + random.nextInt(20))
            .toList();
    Supplier<String> letter = () -> used.get(random.nextInt(used.size()));
    Board board =
        Board.of(
            rows,
            columns,
            Stream.generate(
                    () ->
                        switch (random.nextInt(20)) {
                          case 0 -> Tile.BLOCKED;
                          case 1, 2 -> Tile.of(letter.get() + letter.get());
                          case 3 ->
                              Tile.of(
                                  random.nextBoolean()
                                      ? letter.get() + "ω"
                                      : letter.get() + letter.get() + letter.get());
                          default -> Tile.of(letter.get());
                        })
                .limit((long) rows * columns)
                .toList());
    List<String> words = new ArrayList<>(alphabet);
    List<Cell> cells = board.cells();
    for (int i = 0; i < 25; i++) {
      TilePath path = TilePath.empty(board);
      for (int tiles = 1 + random.nextInt(5), tries = 0;
          path.cells().size() < tiles && tries < 200;
          tries++) {
        path = path.dragTo(cells.get(random.nextInt(cells.size())));
      }
      String word = path.word().replace("ω", "") + (random.nextInt(4) == 0 ? letter.get() : "");
      if (!word.isEmpty()) {
        words.add(word);
        words.add(
            word.substring(
                0,
                word.offsetByCodePoints(0, 1 + random.nextInt((int) word.codePoints().count()))));
      }
    }
    return new Game(
        board, words, 1 + random.nextInt(3), random.nextBoolean() ? 100 : 3 + random.nextInt(3));
  }

  @Property(seed = "1", tries = 400)
  void allSolversAgreeWithBruteForce(@ForAll("games") Game game) {
    List<String> expected =
        BruteForce.solve(game.board, game.words, game.minLength, game.maxLength);
    TrieDictionary trie = TrieDictionary.of(game.words);
    HashSetDictionary set = HashSetDictionary.of(game.words);
    List<Solver> solvers =
        new ArrayList<>(
            List.of(Solver.of(trie), Solver.of(set), DfsSolver.of(trie, 1), DfsSolver.of(set, 1)));
    if (game.maxLength < 5 || game.board.cells().size() <= 8) {
      solvers.add(DfsSolver.of(Set.copyOf(game.words)::contains, 1));
    }
    for (Solver plain : solvers) {
      Solver solver = plain.withMinLength(game.minLength).withMaxLength(game.maxLength);
      Solution solution = solver.solve(game.board);
      assertThat(solution.words()).isEqualTo(expected).hasSize(solution.wordCount());
      assertThat(expected)
          .allMatch(
              word -> TilePath.of(game.board, solution.path(word).cells()).word().equals(word));
      for (Scorer scorer :
          List.of(
              Scorer.byLength(List.of(1, 10, 100, 1000, 10_000)),
              (Scorer) word -> word.hashCode() % 1000)) {
        int points = expected.stream().mapToInt(scorer::points).sum();
        assertThat(solver.withScorer(scorer).score(game.board)).isEqualTo(points);
        assertThat(solver.withScorer(scorer).solve(game.board).score()).isEqualTo(points);
      }
    }
  }

  @Property(seed = "2")
  void rotationKeepsTheWords(@ForAll("games") Game game) {
    Solver solver = Solver.of(TrieDictionary.of(game.words));
    assertThat(solver.solve(game.board.rotated()).words())
        .isEqualTo(solver.solve(game.board).words());
  }

  @Property(seed = "3", tries = 100)
  void theValidatorFindsThePathsThatBruteForceFinds(@ForAll("games") Game game) {
    PathValidator validator = PathValidator.of(game.board);
    for (String word : game.words.subList(Math.max(0, game.words.size() - 10), game.words.size())) {
      assertThat(
              validator.findPaths(word, Integer.MAX_VALUE).stream()
                  .map(TilePath::cells)
                  .collect(Collectors.toSet()))
          .isEqualTo(Set.copyOf(BruteForce.paths(game.board, word)));
    }
  }

  @Property(seed = "4")
  void aTrieListsTheWordsThatItWasGiven(@ForAll("games") Game game) {
    List<String> listed = TrieDictionary.of(game.words).toWordList().words();
    assertThat(Set.copyOf(listed)).isEqualTo(Set.copyOf(game.words)).hasSameSizeAs(listed);
    assertThat(listed)
        .isSortedAccordingTo(
            Comparator.comparing(word -> word.codePoints().toArray(), Arrays::compare));
  }
}
