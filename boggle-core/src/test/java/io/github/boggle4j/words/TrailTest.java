package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.TilePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tuned search packs a path into a long, so these words run up to that size and beyond. */
class TrailTest {
  @ParameterizedTest
  @CsvSource({"4, 4, a", "5, 5, a", "2, 13, а", "3, 9, а", "6, 6, 一", "2, 29, 一"})
  void wordsOfEveryLengthHaveTheirPaths(int rows, int columns, char firstLetter) {
    List<Tile> tiles =
        IntStream.range(0, rows * columns)
            .mapToObj(cell -> Tile.of(Character.toString(firstLetter + cell)))
            .toList();
    Board board = Board.of(rows, columns, tiles);
    List<Cell> snake = new ArrayList<>();
    for (int row = rows - 1; row >= 0; row--) {
      for (int step = 0; step < columns; step++) {
        snake.add(new Cell(row, (rows - row) % 2 == 0 ? step : columns - 1 - step));
      }
    }
    List<TilePath> paths =
        IntStream.rangeClosed(3, snake.size())
            .mapToObj(size -> TilePath.of(board, snake.subList(0, size)))
            .toList();
    Solver solver = Solver.of(TrieDictionary.of(paths.stream().map(TilePath::word).toList()));

    Solution solution = solver.solve(board);

    assertThat(solution.words().stream().map(solution::path)).containsExactlyElementsOf(paths);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "1, 0"})
  void aLongWordTakesItsBestPath(int row, int column) {
    Cell doubled = new Cell(row, column);
    Board board = Board.parse("abcdefg/anmlkjh").withPremiums(Map.of(doubled, Premium.DOUBLE_WORD));

    Solution solution = Solver.of(TrieDictionary.of(List.of("abc", "abcdefghjklmn"))).solve(board);

    assertThat(solution.words()).containsExactly("abc", "abcdefghjklmn");
    assertThat(solution.score()).isEqualTo(2 * 1 + 2 * 11);
    assertThat(solution.path("abcdefghjklmn").cells()).startsWith(doubled);
  }
}
