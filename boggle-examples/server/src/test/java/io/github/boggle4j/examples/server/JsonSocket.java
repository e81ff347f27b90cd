package io.github.boggle4j.examples.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** A loopback WebSocket that carries JSON. Its close arrives as a message of type "closed". */
final class JsonSocket implements WebSocket.Listener {
  static final ObjectMapper JSON = new ObjectMapper();

  private final StringBuilder partial = new StringBuilder();
  private final Consumer<JsonNode> receiver;

  private JsonSocket(Consumer<JsonNode> receiver) {
    this.receiver = receiver;
  }

  static WebSocket open(HttpClient http, int port, String path, Consumer<JsonNode> receiver) {
    return http.newWebSocketBuilder()
        .buildAsync(URI.create("ws://127.0.0.1:" + port + path), new JsonSocket(receiver))
        .join();
  }

  /** Returns an object of names and values, given in turn. */
  static ObjectNode object(Object... fields) {
    ObjectNode object = JSON.createObjectNode();
    for (int i = 0; i < fields.length; i += 2) {
      object.set((String) fields[i], JSON.valueToTree(fields[i + 1]));
    }
    return object;
  }

  @Override
  public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      try {
        receiver.accept(JSON.readTree(partial.toString()));
      } catch (JsonProcessingException e) {
        throw new UncheckedIOException(e);
      }
      partial.setLength(0);
    }
    socket.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
    receiver.accept(object("type", "closed", "status", status));
    return null;
  }

  @Override
  public void onError(WebSocket socket, Throwable error) {
    receiver.accept(object("type", "closed", "error", error.toString()));
  }
}
