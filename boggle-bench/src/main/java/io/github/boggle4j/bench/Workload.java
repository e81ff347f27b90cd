package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A thread's words and boards. The boards come round in turn, so no benchmark sees one board twice
 * in a row.
 */
@State(Scope.Thread)
public class Workload {
  /** {@code english}, or a word list's file. */
  @Param(Inputs.ENGLISH)
  public String words = Inputs.ENGLISH;

  /** {@code 4x4}, {@code 5x5}, {@code 6x6}, or a file with one board a line. */
  @Param({"4x4", "5x5"})
  public String boards = "4x4";

  private List<Board> all = List.of();
  private int next;

  /** Loads the boards. */
  @Setup
  public void load() throws IOException {
    all = Inputs.boards(boards);
  }

  List<Board> all() {
    return all;
  }

  Board next() {
    next = next + 1 == all.size() ? 0 : next + 1;
    return all.get(next);
  }

  /** Throws unless a solver agrees with the textbook trie on the first boards. */
  void check(Solver solver, WordList list, int maxLength, int count) {
    TextbookTrie reference = new TextbookTrie(list.words());
    for (Board board : all.subList(0, Math.min(count, all.size()))) {
      List<String> expected =
          reference.solve(board).stream()
              .filter(word -> word.codePointCount(0, word.length()) <= maxLength)
              .sorted()
              .toList();
      int points = expected.stream().mapToInt(Scorer.official()::points).sum();
      if (!solver.solve(board).words().equals(expected) || solver.score(board) != points) {
        throw new IllegalStateException("wrong words or points on " + board);
      }
      solver
          .solve(board)
          .forEach(
              (word, wordPoints, path) -> {
                if (!list.folding()
                    .fold(TilePath.of(board, List.copyOf(path.cells())).word())
                    .equals(word)) {
                  throw new IllegalStateException("a wrong path for " + word + " on " + board);
                }
              });
    }
  }

  /** Words are spelled on demand, so a fair benchmark reads each one. */
  static void consume(Solution solution, Blackhole sink) {
    sink.consume(solution.score());
    for (String word : solution.words()) {
      sink.consume(word);
    }
  }

  /** Reads each word with its points and the cells of its path, as a game does. */
  static void consumeWithPaths(Solution solution, Blackhole sink) {
    solution.forEach(
        (word, points, path) -> {
          sink.consume(word);
          sink.consume(points);
          consume(path, sink);
        });
  }

  static void consume(TilePath path, Blackhole sink) {
    List<Cell> cells = path.cells();
    int sum = 0;
    for (int i = 0; i < cells.size(); i++) {
      sum += cells.get(i).row();
    }
    sink.consume(sum);
  }
}
