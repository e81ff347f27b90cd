package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.DailyPuzzle;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class HostCommandTest {
  @Test
  void servesAGameWithTheWordOptionsGiven() throws IOException {
    try (ServerProcess server = new ServerProcess("--port", "0", "--min-length", "5")) {
      TestClient ann = new TestClient(HttpClient.newHttpClient(), server.awaitPort());
      JsonNode round = ann.send("create", "name", "Ann", "mode", "big", "rule", "cancel").start();
      assertThat(round.at("/board/tiles")).hasSize(25);
      assertThat(round.path("minLength").asInt()).isEqualTo(5);
    }
  }

  @Test
  void playsTheDailyOfTheRulesGivenAsTheDesktopGameDoes() throws IOException {
    LocalDate before = LocalDate.now(ZoneId.systemDefault());
    try (ServerProcess server = new ServerProcess("--port", "0", "--min-length", "4")) {
      TestClient ann = new TestClient(HttpClient.newHttpClient(), server.awaitPort());
      JsonNode round =
          ann.send("create", "name", "Ann", "mode", "classic", "rule", "cancel", "daily", true)
              .start();
      List<String> tiles = round.at("/board/tiles").valueStream().map(JsonNode::asText).toList();
      // Midnight may pass during the test.
      assertThat(tiles).isIn(dailyTiles(before), dailyTiles(LocalDate.now(ZoneId.systemDefault())));
    }
  }

  private static List<String> dailyTiles(LocalDate date) {
    Board board =
        DailyPuzzle.of(date, GameMode.CLASSIC.withMinLength(4), Language.english()).board();
    return board.tiles().stream().map(Tile::letters).toList();
  }

  @Test
  void aTakenPortIsAOneLineError() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        ServerProcess server = new ServerProcess("--port", String.valueOf(taken.getLocalPort()))) {
      assertThat(server.lines())
          .containsExactly(
              "boggle: port "
                  + taken.getLocalPort()
                  + " is taken or not allowed; --port picks another");
      assertThat(server.process.waitFor()).isEqualTo(2);
    }
  }
}
