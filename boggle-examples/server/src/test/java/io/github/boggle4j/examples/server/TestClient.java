package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A player that speaks the protocol over a real socket. */
final class TestClient {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  final WebSocket socket;

  /** Everything read so far, skipped messages included. */
  final List<JsonNode> seen = new ArrayList<>();

  String room;
  String token;

  private final BlockingQueue<JsonNode> inbox = new LinkedBlockingQueue<>();

  TestClient(HttpClient http, int port) {
    socket = JsonSocket.open(http, port, "/v1/play", inbox::add);
  }

  TestClient send(String type, Object... fields) {
    return sendText(JsonSocket.object(fields).put("type", type).toString());
  }

  TestClient sendText(String text) {
    socket.sendText(text, true).join();
    return this;
  }

  TestClient seated() {
    JsonNode welcome = next("welcome");
    room = welcome.path("room").asText();
    token = welcome.path("token").asText();
    return this;
  }

  JsonNode start() {
    return send("start").next("round");
  }

  /** Returns the outcome. */
  String guess(String word) {
    return send("guess", "word", word).next("verdict").path("outcome").asText();
  }

  /** Returns the code of the next error. */
  String refusal() {
    JsonNode error = next("error");
    assertThat(error.path("message").asText()).isNotBlank();
    return error.path("code").asText();
  }

  /** Waits for a list of players with these values of a field. */
  void awaitPlayers(String field, String... values) {
    List<String> current;
    do {
      current = next("players").findValuesAsText(field);
    } while (!current.equals(List.of(values)));
  }

  void awaitSomeoneAway() {
    List<String> connected;
    do {
      connected = next("players").findValuesAsText("connected");
    } while (!connected.contains("false"));
  }

  /** Skips to the next message of a type. An unexpected error or close fails the test. */
  JsonNode next(String type) {
    while (true) {
      JsonNode message = take();
      assertThat(message).as("a message of type %s after %s", type, seen).isNotNull();
      seen.add(message);
      if (message.path("type").asText().equals(type)) {
        return message;
      }
      assertThat(message.path("type").asText()).as("%s", message).isNotIn("error", "closed");
    }
  }

  JsonNode take() {
    try {
      return inbox.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    }
  }

  /** Vanishes without a closing handshake. */
  void drop() {
    socket.abort();
  }
}
