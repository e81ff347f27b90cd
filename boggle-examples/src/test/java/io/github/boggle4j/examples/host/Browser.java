package io.github.boggle4j.examples.host;

import static io.github.boggle4j.examples.host.JsonSocket.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A headless Chromium with one tab, driven through its DevTools protocol. It is {@code chromium} on
 * the path, unless {@code -Dboggle.chromium} names another.
 */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  /** Uncaught exceptions, failed loads and breaches of the content security policy. */
  final Queue<JsonNode> faults = new ConcurrentLinkedQueue<>();

  private final Map<Integer, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
  private final Process process;
  private WebSocket socket;
  private int lastCall;

  Browser(Path profile) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("boggle.chromium", "chromium"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    Path log = Files.createDirectories(profile).resolve("output.log");
    ProcessBuilder builder = new ProcessBuilder(command);
    // Chromium is killed, and so leaves its temporary files behind.
    builder.environment().put("TMPDIR", profile.toString());
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      attach(profile.resolve("DevToolsActivePort"));
    } catch (Exception | AssertionError e) {
      close();
      throw new IOException("Chromium did not start: " + Files.readString(log), e);
    }
  }

  private void attach(Path portFile) throws Exception {
    poll("the port", () -> Files.exists(portFile) && Files.readAllLines(portFile).size() > 1);
    int port = Integer.parseInt(Files.readAllLines(portFile).get(0));
    HttpClient http = HttpClient.newHttpClient();
    HttpRequest newTab =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/json/new"))
            .version(HttpClient.Version.HTTP_1_1)
            .timeout(PATIENCE)
            .PUT(HttpRequest.BodyPublishers.noBody())
            .build();
    JsonNode tab =
        JsonSocket.JSON.readTree(http.send(newTab, HttpResponse.BodyHandlers.ofString()).body());
    socket = JsonSocket.open(http, port, "/devtools/page/" + tab.get("id").asText(), this::receive);
    for (String domain : List.of("Page", "Runtime", "Log")) {
      call(domain + ".enable");
    }
  }

  private void receive(JsonNode message) {
    if (message.has("id")) {
      calls.remove(message.get("id").asInt()).complete(message);
    } else if (message.path("method").asText().equals("Runtime.exceptionThrown")
        || message.at("/params/entry/level").asText().equals("error")) {
      faults.add(message);
    }
  }

  JsonNode call(String method, Object... parameters) throws Exception {
    JsonNode reply = exchange(method, parameters);
    assertThat(reply.has("error")).as("%s: %s", method, reply).isFalse();
    return reply.path("result");
  }

  private JsonNode exchange(String method, Object... parameters) throws Exception {
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    calls.put(++lastCall, reply);
    ObjectNode request = object("id", lastCall, "method", method, "params", object(parameters));
    socket.sendText(request.toString(), true).join();
    return reply.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
  }

  /** Returns a missing node if the script throws or the page is being replaced. */
  JsonNode evaluate(String script) throws Exception {
    return exchange("Runtime.evaluate", "expression", script, "returnByValue", true)
        .at("/result/result/value");
  }

  void await(String script, String expected) throws Exception {
    try {
      poll(script, () -> evaluate(script).asText().equals(expected));
    } catch (AssertionError timedOut) {
      assertThat(evaluate(script).asText()).as("%s, with %s", script, faults).isEqualTo(expected);
    }
  }

  private void poll(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      if (System.nanoTime() - deadline > 0 || !process.isAlive()) {
        throw new AssertionError("gave up waiting for " + what);
      }
      Thread.sleep(50);
    }
  }

  /** Saves a picture under target/screenshots, for a person to look at. */
  void screenshot(String name) throws Exception {
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    String png = call("Page.captureScreenshot").path("data").asText();
    Files.write(folder.resolve(name + ".png"), Base64.getDecoder().decode(png));
  }

  @Override
  public void close() {
    List<ProcessHandle> family =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    family.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
