package io.github.boggle4j.examples.host;

import static io.github.boggle4j.examples.host.JsonSocket.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A headless Firefox with one tab, driven through WebDriver BiDi. It is {@code firefox-esr} on the
 * path, unless {@code -Dboggle.firefox} names another.
 */
final class Firefox implements BeforeEachCallback, AfterEachCallback {
  private static final Pattern LISTENING = Pattern.compile("BiDi listening on (ws://\\S+)\\s");

  /** Keeps it to loopback. */
  private static final String PREFERENCES =
      """
      user_pref("network.dns.disabled", true);
      user_pref("network.trr.mode", 5);
      user_pref("network.proxy.type", 0);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      """;

  private final Queue<JsonNode> faults = new ConcurrentLinkedQueue<>();
  private BrowserProcess process;
  private RemoteControl control;
  private String tab;

  @Override
  public void beforeEach(ExtensionContext context) throws Exception {
    process = new BrowserProcess();
    Files.writeString(process.profile.resolve("user.js"), PREFERENCES);
    List<String> command =
        List.of(
            System.getProperty("boggle.firefox", "firefox-esr"),
            "--headless",
            "--no-remote",
            "--remote-debugging-port=0",
            "--profile",
            process.profile.toString(),
            "about:blank");
    int port = URI.create(process.start(command, LISTENING)).getPort();
    control = new RemoteControl(port, "/session", this::note);
    control.call("session.new", "capabilities", object());
    control.call("session.subscribe", "events", List.of("log.entryAdded"));
    tab = control.call("browsingContext.create", "type", "tab").path("context").asText();
    JsonNode phone = object("width", 375, "height", 667);
    control.call("browsingContext.setViewport", "context", tab, "viewport", phone);
  }

  private void note(JsonNode event) {
    if (event.at("/params/type").asText().equals("javascript")) {
      faults.add(event);
    }
  }

  void open(String url) throws Exception {
    control.call("browsingContext.navigate", "context", tab, "url", url, "wait", "complete");
  }

  void awaitText(String selector, String text) throws Exception {
    String script = GamePage.find(selector) + ".textContent";
    Patience.untilEqual(selector, () -> evaluate(script), text);
  }

  private String evaluate(String script) throws Exception {
    Object[] call = {"expression", script, "target", object("context", tab), "awaitPromise", true};
    return control.call("script.evaluate", call).at("/result/value").asText();
  }

  /** Presses the mouse on the first element, and moves it through the others before letting go. */
  void drag(String... selectors) throws Exception {
    List<JsonNode> actions = new ArrayList<>();
    for (String selector : selectors) {
      String node = GamePage.find(selector);
      evaluate(node + ".scrollIntoView({block: 'nearest'})");
      JsonNode box =
          JsonSocket.JSON.readTree(
              evaluate("JSON.stringify(" + node + ".getBoundingClientRect())"));
      int x = box.get("x").asInt() + box.get("width").asInt() / 2;
      int y = box.get("y").asInt() + box.get("height").asInt() / 2;
      actions.add(object("type", "pointerMove", "x", x, "y", y));
    }
    actions.add(1, object("type", "pointerDown", "button", 0));
    actions.add(object("type", "pointerUp", "button", 0));
    perform("pointer", actions);
  }

  void click(String selector) throws Exception {
    drag(selector);
  }

  /** Presses the letters, and then Enter. */
  void typeWord(String word) throws Exception {
    List<JsonNode> actions = new ArrayList<>();
    for (String key : (word + "\uE006").chars().mapToObj(Character::toString).toList()) {
      actions.add(object("type", "keyDown", "value", key));
      actions.add(object("type", "keyUp", "value", key));
    }
    perform("key", actions);
  }

  private void perform(String source, List<JsonNode> actions) throws Exception {
    JsonNode sequence = object("type", source, "id", source, "actions", actions);
    control.call("input.performActions", "context", tab, "actions", List.of(sequence));
  }

  void screenshot(String name) throws Exception {
    Tab.save(name, control.call("browsingContext.captureScreenshot", "context", tab));
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    process.close();
    assertThat(faults).as("the page's uncaught exceptions").isEmpty();
  }
}
