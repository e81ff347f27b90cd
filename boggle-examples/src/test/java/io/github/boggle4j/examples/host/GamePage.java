package io.github.boggle4j.examples.host;

import static io.github.boggle4j.examples.host.JsonSocket.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** The page as one player works it, with real input events from a finger or a mouse. */
final class GamePage {
  /** Notes the pitch of each tone that is played, and keeps the socket so that it can be cut. */
  private static final String PROBES =
      """
      window.pitches = [];
      window.OscillatorNode = class extends OscillatorNode {
        start(when) { pitches.push(this.frequency.value); super.start(when); }
      };
      window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); window.lastSocket = this; }
      };
      """;

  private final Browser browser;
  private final boolean touch;

  GamePage(Browser browser, int width, int height, boolean touch) throws Exception {
    this.browser = browser;
    this.touch = touch;
    browser.call("Page.addScriptToEvaluateOnNewDocument", "source", PROBES);
    browser.call("Emulation.setTouchEmulationEnabled", "enabled", touch);
    resize(width, height);
  }

  void resize(int width, int height) throws Exception {
    browser.call(
        "Emulation.setDeviceMetricsOverride",
        "width",
        width,
        "height",
        height,
        "deviceScaleFactor",
        1,
        "mobile",
        touch);
  }

  void open(String url) throws Exception {
    browser.call("Page.navigate", "url", url);
    awaitScreen("home");
  }

  void reload() throws Exception {
    browser.evaluate("window.stale = true");
    browser.call("Page.reload");
    browser.await("'stale' in window", "false");
  }

  void awaitScreen(String id) throws Exception {
    browser.await("document.querySelector('main:not([hidden])').id", id);
  }

  /** Waits until the matching elements hold these texts. */
  void awaitTexts(String selector, String... texts) throws Exception {
    browser.await(
        "[...document.querySelectorAll(`%s`)].map(node => node.textContent).join('|')"
            .formatted(selector),
        String.join("|", texts));
  }

  void awaitTimerColour(String colour) throws Exception {
    browser.await("getComputedStyle(document.getElementById('timer')).color", colour);
  }

  void press(String selector) throws Exception {
    browser.await(find(selector) + ".matches(':disabled')", "false");
    browser.evaluate(find(selector) + ".scrollIntoView({block: 'end'})");
    pointer("touchStart", "mousePressed", selector);
    pointer("touchEnd", "mouseReleased", selector);
  }

  void pressMissedWord(String word) throws Exception {
    browser.evaluate(
        """
        [...document.querySelectorAll('#word-lists section:last-child span')]
            .find(label => label.textContent === '%s').id = 'chosen'
        """
            .formatted(word));
    press("#chosen");
  }

  void type(String selector, String text) throws Exception {
    press(selector);
    browser.await("document.activeElement === " + find(selector), "true");
    browser.call("Input.insertText", "text", text);
  }

  void typeWord(String word) throws Exception {
    type("#word", word);
    pressKeys("");
  }

  /** Presses letters and then Enter, wherever the focus is. */
  void pressKeys(String letters) throws Exception {
    for (String key : letters.chars().mapToObj(Character::toString).toList()) {
      browser.call("Input.dispatchKeyEvent", "type", "keyDown", "key", key, "text", key);
    }
    browser.call("Input.dispatchKeyEvent", "type", "keyDown", "key", "Enter", "text", "\r");
    browser.call("Input.dispatchKeyEvent", "type", "keyUp", "key", "Enter");
  }

  void putDown(int tile) throws Exception {
    pointer("touchStart", "mousePressed", tile(tile));
  }

  void dragThrough(int... tiles) throws Exception {
    for (int tile : tiles) {
      pointer("touchMove", "mouseMoved", tile(tile));
      // Chromium merges the moves of one frame.
      browser.call(
          "Runtime.evaluate",
          "expression",
          "new Promise(requestAnimationFrame)",
          "awaitPromise",
          true);
    }
  }

  void lift(int tile) throws Exception {
    pointer("touchEnd", "mouseReleased", tile(tile));
  }

  private void pointer(String touchType, String mouseType, String selector) throws Exception {
    JsonNode box = browser.evaluate(find(selector) + ".getBoundingClientRect().toJSON()");
    assertThat(box.path("width").asDouble()).as(selector).isPositive();
    double x = box.get("x").asDouble() + box.get("width").asDouble() / 2;
    double y = box.get("y").asDouble() + box.get("height").asDouble() / 2;
    if (touch) {
      List<JsonNode> fingers =
          touchType.equals("touchEnd") ? List.of() : List.of(object("x", x, "y", y));
      browser.call("Input.dispatchTouchEvent", "type", touchType, "touchPoints", fingers);
    } else {
      browser.call(
          "Input.dispatchMouseEvent",
          "type",
          mouseType,
          "x",
          x,
          "y",
          y,
          "button",
          "left",
          "clickCount",
          1);
    }
  }

  private static String tile(int index) {
    return "#board .tile:nth-child(" + (index + 1) + ")";
  }

  private static String find(String selector) {
    return "document.querySelector(`" + selector + "`)";
  }
}
