package io.github.boggle4j.examples.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** One of Chromium's tabs. */
final class Tab {
  final String device;
  final String id;
  private final RemoteControl control;

  Tab(String device, String id, RemoteControl control) throws Exception {
    this.device = device;
    this.id = id;
    this.control = control;
    for (String domain : List.of("Page", "Runtime", "Log")) {
      call(domain + ".enable");
    }
    call("Emulation.setFocusEmulationEnabled", "enabled", true);
  }

  JsonNode call(String method, Object... parameters) throws Exception {
    return control.call(method, parameters);
  }

  /** Runs a script before the page's own, at every load. */
  void preload(String script) throws Exception {
    call("Page.addScriptToEvaluateOnNewDocument", "source", script);
  }

  /** Returns a missing node if the script throws or the page is being replaced. */
  JsonNode evaluate(String script) throws Exception {
    return control
        .attempt(
            "Runtime.evaluate", "expression", script, "returnByValue", true, "awaitPromise", true)
        .at("/result/result/value");
  }

  void await(String script, String expected) throws Exception {
    Patience.untilEqual(script, () -> evaluate(script).asText(), expected);
  }

  void awaitFrame() throws Exception {
    evaluate("new Promise(requestAnimationFrame)");
  }

  void screenshot(String name) throws Exception {
    save(name, call("Page.captureScreenshot"));
  }

  /** Saves a picture under target/screenshots, for a person to look at. */
  static void save(String name, JsonNode capture) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    String png = capture.path("data").asText();
    Files.write(folder.resolve(name + ".png"), Base64.getDecoder().decode(png));
  }
}
