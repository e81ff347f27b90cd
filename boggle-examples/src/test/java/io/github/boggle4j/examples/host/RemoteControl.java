package io.github.boggle4j.examples.host;

import static io.github.boggle4j.examples.host.JsonSocket.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Calls into a browser. Chromium's DevTools protocol and WebDriver BiDi have the same envelope. */
final class RemoteControl {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final Map<Integer, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
  private final WebSocket socket;
  private int lastCall;

  RemoteControl(int port, String path, Consumer<JsonNode> events) {
    socket =
        JsonSocket.open(
            HTTP,
            port,
            path,
            message -> {
              if (message.has("id")) {
                calls.remove(message.get("id").asInt()).complete(message);
              } else {
                events.accept(message);
              }
            });
  }

  JsonNode call(String method, Object... parameters) throws Exception {
    JsonNode reply = attempt(method, parameters);
    assertThat(reply.has("error")).as("%s: %s", method, reply).isFalse();
    return reply.path("result");
  }

  /** Returns the whole reply, which may be an error. */
  JsonNode attempt(String method, Object... parameters) throws Exception {
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    calls.put(++lastCall, reply);
    ObjectNode request = object("id", lastCall, "method", method, "params", object(parameters));
    socket.sendText(request.toString(), true).join();
    return reply.get(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS);
  }
}
