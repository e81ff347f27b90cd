package io.github.boggle4j.examples.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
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
