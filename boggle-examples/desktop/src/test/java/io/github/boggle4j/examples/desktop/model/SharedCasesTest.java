package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Pointer;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.examples.definitions.Wiktionary;
import io.github.boggle4j.examples.desktop.storage.Saves;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/** The page's cases.test.js runs the same tables, so the two games agree. */
class SharedCasesTest {
  private final Board board;

  SharedCasesTest() throws IOException {
    JsonNode shape = table("selections.json").path("board");
    List<Tile> tiles =
        shape
            .path("tiles")
            .valueStream()
            .map(
                tile ->
                    tile.asText().isEmpty()
                        ? Tile.BLOCKED
                        : Board.parse("[" + tile.asText() + "]").tile(0, 0))
            .toList();
    int columns = shape.path("columns").asInt();
    board = Board.of(tiles.size() / columns, columns, tiles);
  }

  private static JsonNode table(String file) throws IOException {
    return new ObjectMapper().readTree(Path.of("../web/src/test/cases", file).toFile());
  }

  private static Stream<DynamicTest> each(
      String file, String rows, ThrowingConsumer<JsonNode> check) throws IOException {
    assertThat(table(file).path(rows)).isNotEmpty();
    return DynamicTest.stream(
        table(file).path(rows).valueStream(), row -> row.path("why").asText(), check);
  }

  @TestFactory
  Stream<DynamicTest> dragTo() throws IOException {
    return each(
        "selections.json",
        "dragTo",
        row -> assertGives(row, path(row.path("path")).dragTo(cell(row.path("tile")))));
  }

  @TestFactory
  Stream<DynamicTest> tap() throws IOException {
    return each(
        "selections.json",
        "tap",
        row -> assertGives(row, path(row.path("path")).tap(cell(row.path("tile")))));
  }

  @TestFactory
  Stream<DynamicTest> swipes() throws IOException {
    return each(
        "selections.json",
        "swipes",
        row -> {
          List<Pointer> way =
              row.path("points")
                  .valueStream()
                  .map(point -> new Pointer(point.get(1).asDouble(), point.get(0).asDouble()))
                  .toList();
          Selection selection = new Selection(Fixtures.deal(GameMode.CLASSIC, board).challenge());
          selection.press(way.get(0).cell());
          for (int i = 1; i < way.size(); i++) {
            way.get(i - 1).cellsTo(way.get(i)).forEach(selection::drag);
          }
          Optional.of(way.get(way.size() - 1))
              .filter(Pointer::isOnTile)
              .map(Pointer::cell)
              .ifPresent(selection::dragLast);
          assertGives(row, selection.path());
        });
  }

  @TestFactory
  Stream<DynamicTest> words() throws IOException {
    return each(
        "selections.json",
        "words",
        row -> {
          Selection selection = new Selection(Fixtures.deal(GameMode.CLASSIC, board).challenge());
          boolean complete = false;
          for (JsonNode tile : row.path("tiles")) {
            selection.press(cell(tile));
            complete = selection.release();
          }
          assertGives(row, selection.path());
          assertThat(complete).isEqualTo(row.path("complete").asBoolean());
        });
  }

  @TestFactory
  Stream<DynamicTest> replays(@TempDir Path folder) throws IOException {
    return each(
        "replays.json",
        "replays",
        row -> {
          Path data = Files.createTempDirectory(folder, "data");
          Challenge game = Fixtures.deal().challenge();
          try (Saves saves = new Saves(data, Assertions::fail)) {
            saves.scores(game).played().add(Board.parse(row.path("first").asText()));
          }
          try (Saves saves = new Saves(data, Assertions::fail)) {
            assertThat(
                    saves.scores(game).played().count(Board.parse(row.path("second").asText())) > 0)
                .isEqualTo(row.path("isReplay").asBoolean());
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> wiktionary() throws IOException {
    return each(
        "wiktionary.json",
        "addresses",
        row ->
            assertThat(Wiktionary.page(row.path("language").asText(), row.path("word").asText()))
                .hasToString(row.path("gives").asText()));
  }

  private void assertGives(JsonNode row, TilePath path) {
    assertThat(path).isEqualTo(path(row.path("gives")));
  }

  private TilePath path(JsonNode tiles) {
    return TilePath.of(board, tiles.valueStream().map(this::cell).toList());
  }

  private Cell cell(JsonNode tile) {
    return new Cell(tile.asInt() / board.columns(), tile.asInt() % board.columns());
  }
}
