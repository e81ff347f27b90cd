package io.github.boggle4j.examples.host;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.puzzle.DailyPuzzle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Plays on the page in Chromium. The board is cats/dogr/enia/plme, with tiles numbered from 0. */
class BrowserIT {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @RegisterExtension final TestServer host = new TestServer();
  @TempDir Path profiles;

  @Test
  void twoPlayersPlayARoundAndOneReloads() throws Exception {
    try (Browser desktop = new Browser(profiles.resolve("desktop"));
        Browser phone = new Browser(profiles.resolve("phone"))) {
      GamePage ann = new GamePage(desktop, 1280, 800, false);
      GamePage bob = new GamePage(phone, 375, 667, true);

      ann.open(host.url());
      ann.type("#name", "Ann");
      desktop.screenshot("desktop-home");
      ann.press("#create-room");
      ann.awaitScreen("lobby");
      bob.open(desktop.evaluate("document.getElementById('link').href").asText());
      bob.type("#name", MARKUP);
      phone.screenshot("phone-home");
      bob.press("#join button");
      ann.awaitTexts("#lobby-players li", "Ann", MARKUP);
      bob.awaitScreen("lobby");
      phone.screenshot("phone-lobby");
      ann.press("#start");
      ann.awaitScreen("play");
      bob.awaitScreen("play");

      dragWithUndo(bob, phone);
      ann.typeWord("cat");
      ann.putDown(4);
      ann.dragThrough(5, 6);
      ann.lift(6);
      ann.pressKeys("zoo");
      ann.awaitTexts("#feedback", "ZOO is not on the board");
      bob.awaitTexts("#opponents li", "Ann2");

      bob.reload();
      bob.awaitTexts("#found li", "cat1");
      bob.putDown(6);
      bob.lift(6);
      bob.awaitTexts("#feedback", "Drag across the tiles, or type");
      bob.putDown(6);
      bob.dragThrough(7, 11, 10, 9);
      bob.awaitTexts("#feedback", "GRAIN");
      phone.screenshot("phone-play");
      bob.lift(9);
      ann.awaitTexts("#opponents b", "2");
      desktop.screenshot("desktop-play");

      runOutTheClock(ann, desktop);
      for (GamePage page : List.of(ann, bob)) {
        page.awaitTexts("#standings td", "1", MARKUP, "2", "2", "2", "Ann", "1", "1");
        page.awaitTexts("#word-lists s", "cat", "cat");
      }
      desktop.screenshot("desktop-standings");
      phone.screenshot("phone-standings");
      for (GamePage page : List.of(ann, bob)) {
        page.pressMissedWord("mile");
        page.awaitTexts("#word-lists [aria-current] span", "mile");
      }
      for (Browser browser : List.of(desktop, phone)) {
        browser.await("document.querySelectorAll('#results-board .on').length", "4");
        browser.await("document.querySelector('#definition p i') !== null", "true");
        assertThat(browser.evaluate("document.images.length").asInt(-1)).isZero();
      }
      desktop.screenshot("desktop-results");
      phone.screenshot("phone-results");

      bob.press("#next");
      ann.awaitTexts("#score", "0 words · 0 points");
      assertThat(desktop.faults).isEmpty();
      assertThat(phone.faults).isEmpty();
    }
  }

  private static void dragWithUndo(GamePage page, Browser browser) throws Exception {
    page.putDown(0);
    // The diagonal from C to O passes between A and D.
    page.dragThrough(5);
    page.awaitTexts("#feedback", "CO");
    page.dragThrough(1, 0);
    page.awaitTexts("#feedback", "COA");
    page.dragThrough(5, 0);
    page.awaitTexts("#feedback", "C");
    // One quick swipe over two tiles.
    page.dragThrough(2);
    page.awaitTexts("#feedback", "CAT");
    browser.await(
        "document.querySelector('#board polyline').getAttribute('points')",
        "0.5,0.5 1.5,0.5 2.5,0.5");
    page.lift(2);
    page.awaitTexts("#feedback", "CAT +1");
    browser.await("pitches.join()", "523,659,784");
    browser.await(
        "[document.documentElement, document.getElementById('play')]"
            + ".every(box => box.scrollTop === 0 && box.scrollHeight <= box.clientHeight)",
        "true");
  }

  private void runOutTheClock(GamePage page, Browser browser) throws Exception {
    page.awaitTimerColour("rgb(34, 211, 238)");
    host.advance(Duration.ofSeconds(150));
    page.awaitTimerColour("rgb(251, 191, 36)");
    host.advance(Duration.ofSeconds(20));
    page.awaitTimerColour("rgb(255, 107, 107)");
    browser.await("pitches.includes(800)", "true");
    host.advance(Duration.ofSeconds(10));
  }

  @Test
  void onePlayerPlaysTheDailyBoardMutedAndLosesTheConnection() throws Exception {
    try (Browser phone = new Browser(profiles.resolve("phone"))) {
      GamePage page = new GamePage(phone, 320, 568, true);
      page.open(host.url());
      page.press("#mute");
      page.press("#daily");
      page.press("#solo");
      page.awaitScreen("play");
      assertThat(host.rolled)
          .containsExactly(DailyPuzzle.of(TestServer.TODAY, GameMode.CLASSIC).board());
      page.typeWord("cat");
      page.awaitTexts("#found li", "cat1");
      phone.screenshot("small-phone-play");

      // The next guess is lost on its way, with the socket.
      phone.evaluate("lastSocket.send = function () { this.close(); }");
      page.typeWord("dog");
      page.awaitTexts("#found li", "dog1", "cat1");
      page.resize(375, 340);
      phone.screenshot("keyboard-up-play");
      page.resize(667, 375);
      phone.screenshot("landscape-play");
      assertThat(phone.evaluate("pitches.length").asInt(-1)).isZero();

      host.endRound();
      page.awaitTexts("#standings td", "1", "Player", "2", "2");
      page.press("#leave");
      page.awaitScreen("home");
      assertThat(phone.faults).isEmpty();
    }
  }
}
