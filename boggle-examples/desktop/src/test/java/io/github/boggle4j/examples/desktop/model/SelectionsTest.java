package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** selections.test.js runs the same cases on the page, so the page and the library agree. */
class SelectionsTest {
  private final JsonNode table;
  private final Board board;

  SelectionsTest() throws IOException {
    try (InputStream in = SelectionsTest.class.getResourceAsStream("selections.json")) {
      table = new ObjectMapper().readTree(in);
    }
    int columns = table.at("/board/columns").asInt();
    StringBuilder text = new StringBuilder();
    int written = 0;
    for (JsonNode tile : table.at("/board/tiles")) {
      text.append(tile.asText().isEmpty() ? "#" : tile.asText());
      text.append(++written % columns == 0 ? "\n" : " ");
    }
    board = Board.parse(text.toString());
  }

  @TestFactory
  Stream<DynamicTest> dragTo() {
    return run("dragTo", TilePath::dragTo);
  }

  @TestFactory
  Stream<DynamicTest> tap() {
    return run("tap", TilePath::tap);
  }

  private Stream<DynamicTest> run(String name, BiFunction<TilePath, Cell, TilePath> move) {
    assertThat(table.path(name)).isNotEmpty();
    return table
        .path(name)
        .valueStream()
        .map(
            row ->
                dynamicTest(
                    row.path("why").asText(),
                    () ->
                        assertThat(move.apply(path(row.path("path")), cell(row.path("tile"))))
                            .isEqualTo(path(row.path("gives")))));
  }

  private TilePath path(JsonNode tiles) {
    return TilePath.of(board, tiles.valueStream().map(this::cell).toList());
  }

  private Cell cell(JsonNode tile) {
    return new Cell(tile.asInt() / board.columns(), tile.asInt() % board.columns());
  }
}
