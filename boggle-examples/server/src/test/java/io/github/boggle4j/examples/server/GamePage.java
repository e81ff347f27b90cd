package io.github.boggle4j.examples.server;

import static io.github.boggle4j.examples.server.JsonSocket.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/** The page as one player works it, with real input events from a finger or a mouse. */
final class GamePage {
  /** Notes each tone, socket, fetch and question. A question is answered with {@code agrees}. */
  private static final String SPIES =
      """
      Object.assign(window, { pitches: [], sockets: [], probes: [], questions: [], agrees: true });
      window.OscillatorNode = class extends OscillatorNode {
        start(when) { pitches.push(this.frequency.value); super.start(when); }
      };
      window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
      };
      window.fetch = ((real) => (...request) => probes.push(request) && real(...request))(fetch);
      window.confirm = (question) => questions.push(question) && agrees;
      """;

  final Tab tab;
  private final boolean touch;

  GamePage(Tab tab, int width, int height, boolean touch) throws Exception {
    this.tab = tab;
    this.touch = touch;
    tab.preload(SPIES);
    tab.call("Emulation.setTouchEmulationEnabled", "enabled", touch, "maxTouchPoints", 5);
    resize(width, height);
  }

  void resize(int width, int height) throws Exception {
    Object[] metrics = {"width", width, "height", height, "deviceScaleFactor", 1, "mobile", touch};
    tab.call("Emulation.setDeviceMetricsOverride", metrics);
    tab.await(
        "location.href === 'about:blank' || document.body.offsetWidth === %d && document.body.offsetHeight === %d"
            .formatted(width, height),
        "true");
  }

  GamePage open(String url) throws Exception {
    tab.evaluate("window.stale = true");
    tab.call("Page.navigate", "url", url);
    tab.await("'stale' in window", "false");
    awaitScreen("home");
    return this;
  }

  /** Follows the link to a friend's room, and waits for a seat. */
  GamePage join(String url, TestClient friend, String name) throws Exception {
    open(url + "/?room=" + friend.room);
    type("#name", name);
    press("#join button");
    awaitSeat();
    return this;
  }

  GamePage playAlone() throws Exception {
    press("#solo");
    awaitScreen("play");
    return this;
  }

  void reload() throws Exception {
    tab.evaluate("window.stale = true");
    tab.call("Page.reload");
    tab.await("'stale' in window", "false");
  }

  void awaitScreen(String id) throws Exception {
    tab.await("document.querySelector('main:not([hidden])').id", id);
    awaitSettled();
  }

  private void awaitSettled() throws Exception {
    tab.await("document.body.classList.contains('settling')", "false");
  }

  void awaitSeat() throws Exception {
    tab.await("document.body.dataset.connection", "seated");
  }

  /** Waits until the matching elements that are shown hold these texts. */
  void awaitTexts(String selector, String... texts) throws Exception {
    tab.await(texts(selector), String.join("|", texts));
  }

  /** Waits until what is shown in the matching elements has all of these phrases in it. */
  void awaitPhrases(String selector, String... phrases) throws Exception {
    if (!Patience.until(() -> Stream.of(phrases).allMatch(text(selector)::contains))) {
      assertThat(text(selector)).as(selector).contains(phrases);
    }
  }

  String text(String selector) throws Exception {
    return tab.evaluate(texts(selector)).asText();
  }

  private static String texts(String selector) {
    return "[...document.querySelectorAll(`%s`)].filter(node => node.checkVisibility())"
            .formatted(selector)
        + ".map(node => node.textContent).join('|')";
  }

  void awaitValue(String selector, String value) throws Exception {
    tab.await(find(selector) + ".value", value);
  }

  void awaitTimerColour(String colour) throws Exception {
    tab.await("getComputedStyle(document.getElementById('timer')).color", colour);
  }

  Rectangle2D box(String selector) throws Exception {
    JsonNode box = tab.evaluate(find(selector) + ".getBoundingClientRect().toJSON()");
    assertThat(box.path("width").asDouble()).as("the width of %s", selector).isPositive();
    return new Rectangle2D.Double(
        box.get("x").asDouble(),
        box.get("y").asDouble(),
        box.get("width").asDouble(),
        box.get("height").asDouble());
  }

  void press(String selector) throws Exception {
    tab.await(find(selector) + ".matches(':disabled')", "false");
    tab.await(find(selector) + ".checkVisibility({visibilityProperty: true})", "true");
    tab.evaluate(find(selector) + ".scrollIntoView({block: 'nearest'})");
    awaitSettled();
    // A touch finds its target in the last frame that was drawn.
    tab.awaitFrame();
    tap(box(selector));
  }

  void tap(Rectangle2D target) throws Exception {
    pointer("touchStart", "mousePressed", target);
    pointer("touchEnd", "mouseReleased", target);
  }

  void finishWith(String... words) throws Exception {
    awaitScreen("play");
    typeWords(words);
    press("#finish");
    awaitScreen("results");
  }

  /** The list of a select is the system's, and takes no emulated input. */
  void choose(String selector, String value) throws Exception {
    tab.evaluate(find(selector) + ".value = '" + value + "'");
    tab.evaluate(find(selector) + ".dispatchEvent(new Event('change', {bubbles: true}))");
  }

  void pressMissedWord(String word) throws Exception {
    tab.evaluate(
        """
        [...document.querySelectorAll('#word-lists section:last-child span')]
            .find(label => label.textContent === '%s').id = 'missed-%1$s'
        """
            .formatted(word));
    press("#missed-" + word);
  }

  /** Replaces what is in a field. */
  void type(String selector, String text) throws Exception {
    tab.evaluate(find(selector) + ".focus(); " + find(selector) + ".select()");
    tab.await("document.activeElement === " + find(selector), "true");
    tab.call("Input.insertText", "text", text);
  }

  void typeWords(String... words) throws Exception {
    for (String word : words) {
      type("#word", word);
      pressEnter();
    }
  }

  /** Presses letters, wherever the focus is. */
  void pressLetters(String letters) throws Exception {
    for (String key : letters.chars().mapToObj(Character::toString).toList()) {
      tab.call("Input.dispatchKeyEvent", "type", "keyDown", "key", key, "text", key);
    }
  }

  void pressEnter() throws Exception {
    tab.call("Input.dispatchKeyEvent", "type", "keyDown", "key", "Enter", "text", "\r");
    tab.call("Input.dispatchKeyEvent", "type", "keyUp", "key", "Enter");
  }

  void pressKey(String key) throws Exception {
    tab.call("Input.dispatchKeyEvent", "type", "keyDown", "key", key);
  }

  void pressShiftTab() throws Exception {
    Object[] event = {"type", "keyDown", "key", "Tab", "windowsVirtualKeyCode", 9, "modifiers", 8};
    tab.call("Input.dispatchKeyEvent", event);
  }

  void tapTiles(int... tiles) throws Exception {
    for (int tile : tiles) {
      putDown(tile);
      lift(tile);
    }
  }

  void putDown(int tile) throws Exception {
    awaitSettled();
    tab.awaitFrame();
    pointer("touchStart", "mousePressed", tile(tile));
  }

  void dragThrough(int... tiles) throws Exception {
    for (int tile : tiles) {
      pointer("touchMove", "mouseMoved", tile(tile));
      // Chromium merges the moves of one frame.
      tab.awaitFrame();
    }
  }

  /** Moves to a point that lies off a tile's centre by so many widths of a tile. */
  void dragBeside(int tile, double right, double down) throws Exception {
    Rectangle2D box = tile(tile);
    double side = box.getWidth();
    box.setRect(box.getX() + right * side, box.getY() + down * side, side, side);
    pointer("touchMove", "mouseMoved", box);
    tab.awaitFrame();
  }

  void lift(int tile) throws Exception {
    pointer("touchEnd", "mouseReleased", tile(tile));
  }

  /** Puts down or lifts a second finger. */
  void otherFinger(String touchType, Rectangle2D target) throws Exception {
    touch(touchType, 2, target);
  }

  Rectangle2D tile(int index) throws Exception {
    return box("#board .tile:nth-child(" + (index + 1) + ")");
  }

  private void pointer(String touchType, String mouseType, Rectangle2D target) throws Exception {
    if (touch) {
      touch(touchType, 1, target);
    } else {
      double x = target.getCenterX();
      double y = target.getCenterY();
      Object[] event = {"type", mouseType, "x", x, "y", y, "button", "left", "clickCount", 1};
      tab.call("Input.dispatchMouseEvent", event);
    }
  }

  private void touch(String type, int finger, Rectangle2D target) throws Exception {
    JsonNode point = object("id", finger, "x", target.getCenterX(), "y", target.getCenterY());
    tab.call("Input.dispatchTouchEvent", "type", type, "touchPoints", List.of(point));
  }

  static String find(String selector) {
    return "document.querySelector(`" + selector + "`)";
  }
}
