package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.boggle4j.board.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds both dictionaries to published and independently computed results, in the folder that
 * {@code -Dboggle.reference} names.
 */
@ParameterizedClass
@ValueSource(strings = {"trie", "hashset"})
class ConformanceTest {
  private static final String FOLDER = System.getProperty("boggle.reference", "");
  private static final Map<String, Solver> SOLVERS = new HashMap<>();

  private final String kind;

  ConformanceTest(String kind) {
    this.kind = kind;
  }

  @BeforeEach
  void needsTheFolder() {
    assumeTrue(
        !FOLDER.isBlank(), "set -Dboggle.reference to the folder with boards/ and wordlists/");
  }

  @AfterAll
  static void freeTheDictionaries() {
    SOLVERS.clear();
  }

  private Solver solver(String list) throws IOException {
    if (!SOLVERS.containsKey(kind + list)) {
      List<String> words = Files.readAllLines(Path.of(FOLDER, "wordlists", list + ".txt"));
      SOLVERS.put(
          kind + list,
          Solver.of(kind.equals("trie") ? TrieDictionary.of(words) : HashSetDictionary.of(words)));
    }
    return SOLVERS.get(kind + list);
  }

  private static List<String[]> rows(String name) throws IOException {
    return Files.readAllLines(Path.of(FOLDER, "boards", name + ".tsv")).stream()
        .map(line -> line.split("\t", -1))
        .toList();
  }

  @Test
  void knownBoards() throws IOException {
    List<String[]> rows = rows("known");
    assertThat(rows).hasSizeGreaterThan(1);
    for (String[] row : rows.subList(1, rows.size())) {
      int cap = row[2].isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(row[2]);
      check(solver(row[1]).withMaxLength(cap), row[0], row[3], row[4]);
      check(DfsSolver.of(solver(row[1]).dictionary(), cap), row[0], row[3], row[4]);
    }
  }

  @Test
  void theBoardOfDavesWordamentSolver() throws IOException {
    String board =
        "[-Ing] [I/S] E [R/P] / [Rea-] [D/E] [Y/U] [Fe-] / La [E/S] [M/O] [-Ed] / [R/T] [A/T] H [O/B]";
    assertThat(solver("enable2k").solve(Board.parse(board))).hasToString("610 words, 1,078 points");
  }

  @ParameterizedTest
  @CsvSource({"dice4,20000", "dice5,10000", "dense4,5000", "dense5,2000"})
  void boardSets(String name, int count) throws IOException {
    Solver solver = solver("enable2k");
    List<String[]> rows = rows(name);
    assertThat(rows).hasSize(count);
    rows.parallelStream().forEach(row -> check(solver, row[0], row[1], row[2]));
  }

  private static void check(Solver solver, String text, String words, String points) {
    Board board = Board.parse(text);
    Solution solution = solver.solve(board);
    assertThat(solution.words().size() + " " + solution.score() + " " + solver.score(board))
        .as(text)
        .isEqualTo(words + " " + points + " " + points);
  }
}
