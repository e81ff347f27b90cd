package io.github.boggle4j.examples.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The page that mvn -Pweb package builds, with no server but one for its files. */
@EnabledIf(value = "isBuilt", disabledReason = "run mvn -Pweb package first")
class StandaloneIT {
  private static final Board BOARD = Board.parse("cats/dogr/nial/emit");

  @RegisterExtension final StaticHost host = new StaticHost();
  private final Chromium chromium = new Chromium();

  static boolean isBuilt() {
    return Files.exists(StaticHost.built("index.html"));
  }

  @AfterEach
  void closePages() {
    chromium.close();
  }

  private GamePage playCode(GamePage page, Challenge challenge) throws Exception {
    page.tab.call("Page.navigate", "url", host.url() + "?code=" + ShareCode.of(challenge));
    page.awaitScreen("play");
    return page;
  }

  private static String tiles(Board board) {
    return board.tiles().stream().map(Tile::letters).collect(joining("|"));
  }

  private static String copied(GamePage page, String button) throws Exception {
    page.tab.evaluate(
        "window.copied = ''; navigator.clipboard.writeText = (text) => (copied = text)");
    page.press(button);
    page.tab.await("copied !== ''", "true");
    return page.tab.evaluate("copied").asText();
  }

  @Test
  void aRoundSurvivesAReloadWithItsDeadline() throws Exception {
    Challenge challenge = Challenge.of(GameMode.CLASSIC, BOARD, Language.english());
    GamePage page = playCode(chromium.phone(), challenge);
    page.putDown(0);
    page.dragThrough(1, 5, 1, 2);
    page.lift(2);
    page.typeWords("dog", "dgo");
    page.awaitPhrases("#feedback", "DGO is not on the board");
    page.tab.await("pitches.length > 0", "true");
    page.tab.preload("Date.now = ((real) => () => real() + 160_000)(Date.now)");
    page.reload();
    page.awaitTexts("#found li", "dog1", "cat1");
    assertThat(page.text("#timer")).matches("0:[0-2]\\d");
    page.tab.screenshot("standalone-play");

    page.press("#finish");
    page.awaitPhrases("#results-title", "the board held " + challenge.maximum() + " points");
    page.awaitTexts("#results-best");
    page.pressMissedWord("goat");
    page.awaitTexts(
        "#definition a[href='https://en.wiktionary.org/wiki/goat']", "Open in Wiktionary");
    page.tab.screenshot("standalone-results");
    assertThat(
            ShareCode.parse(copied(page, "#copy-link").replace(host.url() + "?code=", "")).board())
        .isEqualTo(BOARD);
    page.press("#next");
    page.awaitPhrases("#room-label", "Round\u00a02");
  }

  @Test
  void aWordFoundAtASecondWithANineSurvivesAReload() throws Exception {
    GamePage page =
        playCode(chromium.phone(), Challenge.of(GameMode.CLASSIC, BOARD, Language.english()));
    page.typeWords("cat");
    page.awaitTexts("#found li", "cat1");
    for (int second : List.of(9, 19, 59, 99)) {
      // The engine's clock runs in a worker, out of a test's reach, so the stored times are set.
      String time = Duration.ofSeconds(second).toString();
      page.tab.evaluate(
          "localStorage['boggle.solo'] = localStorage['boggle.solo'].replace(/(elapsed|You)(.t)PT[0-9.MS]+/g, '$1$2"
              + time
              + "')");
      page.reload();
      page.awaitTexts("#found li", "cat1");
      assertThat(page.tab.evaluate("localStorage['boggle.solo']").asText())
          .contains("You\\t" + time);
    }
  }

  @Test
  void aCodeIsPlayedUnderItsRulesAndInItsLanguage() throws Exception {
    GameMode mode = GameMode.CLASSIC.withoutDiagonals().withoutTimeLimit();
    GamePage page =
        playCode(
            chromium.phone(),
            Challenge.of(mode, Board.parse("F U S(TW) / E S S / T A L"), Language.byId("de")));
    page.tapTiles(0, 4);
    page.awaitTexts("#board .on, #board small", "3W", "s");
    page.typeWords("Fuß");
    page.awaitTexts("#found li", "Fuß3");
    page.tab.screenshot("standalone-code");
  }

  @Test
  void theDailyIsTheDesktopsAndKeepsABestScore() throws Exception {
    GamePage page = chromium.phone().open(host.url());
    page.choose("#language", "fr");
    page.press("#daily");
    page.tab.screenshot("standalone-home");
    page.playAlone();
    LocalDate date = LocalDate.parse(page.text("#room-label").split("\n", -1)[1]);
    DailyPuzzle daily = DailyPuzzle.of(date, GameMode.CLASSIC, Language.byId("fr"));
    page.awaitTexts("#board .tile", tiles(daily.board()));
    Round round = Round.start(Challenge.of(daily.mode(), daily.board(), Language.byId("fr")));
    String word = round.challenge().words().get(0).word();
    round.guess(word);
    page.typeWords(word);
    page.awaitPhrases("#score", "1 word");
    page.reload();
    page.press("#finish");
    page.awaitPhrases("#results-best", "New best");
    assertThat(copied(page, "#copy-summary")).isEqualTo(daily.summary(round.result()));
    page.press("#leave");
    page.awaitValue("#language", "fr");
    page.awaitPhrases("#home-best", "Best: " + round.score());
    page.awaitPhrases("#best-list", "3 minutes, daily, Français");
    page.playAlone().finishWith(word, round.challenge().words().get(1).word());
    page.awaitPhrases("#results-best", "A replay sets no best score", "best: " + round.score());
    assertThat(copied(page, "#copy-summary")).contains(", replay\n");
  }

  @Test
  void itWorksOfflineAndANewDeploymentKeepsTheGame() throws Exception {
    chromium.expectOutage();
    GamePage page =
        playCode(chromium.phone(), Challenge.of(GameMode.CLASSIC, BOARD, Language.byId("es")));
    page.typeWords("gota");
    page.awaitPhrases("#score", "1 word");
    page.tab.await("caches.match('words/es.bin').then(Boolean)", "true");
    assertThat(page.tab.call("Page.getAppManifest").path("errors")).isEmpty();

    deploy("index.html", "<h1>Boggle", "<h1>Newer");
    deploy("release.js", "RELEASE = \"", "RELEASE = \"newer");
    page.tab.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => 0)");
    page.tab.await(
        "caches.keys().then((names) => names.every((name) => name.includes('newer')))", "true");
    host.stop();
    page.reload();
    page.awaitTexts("h1", "Newer");
    page.awaitTexts("#found li", "gota1");
  }

  private void deploy(String file, String old, String changed) throws IOException {
    host.replaced.put(
        file, Files.readString(StaticHost.built(file)).replace(old, changed).getBytes(UTF_8));
  }

  @Test
  void whatGoesWrongIsToldWithTheNextStep() throws Exception {
    chromium.expectOutage();
    byte[] german = Files.readAllBytes(StaticHost.built("words/de.bin"));
    GamePage page = chromium.phone();
    page.tab.preload(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked'); } })");
    page.open(host.url() + "?code=ABCDEF")
        .awaitPhrases("#notice", "That code cannot be played", "Check it");
    page.choose("#language", "de");
    host.replaced.put("words/de.bin", new byte[0]);
    page.press("#solo");
    page.awaitPhrases("#notice", "could not be downloaded", "try again");
    host.replaced.put("words/de.bin", Arrays.copyOf(german, german.length / 2));
    page.press("#solo");
    page.awaitPhrases("#notice", "damaged", "Try again");
    host.replaced.clear();
    page.playAlone().awaitPhrases("#notice", "stores nothing", "Allow site data");

    page.tab.preload("delete window.DecompressionStream");
    page.reload();
    page.awaitPhrases("#notice", "too old", "Update it");
  }

  @Test
  void aBrowserThatRefusesTheWebAssemblyPlaysOnTheScript() throws Exception {
    host.replaced.put("assets/engine.wasm", "too new".getBytes(UTF_8));
    GamePage page =
        playCode(chromium.phone(), Challenge.of(GameMode.CLASSIC, BOARD, Language.english()));
    page.typeWords("goat");
    page.awaitTexts("#found li", "goat1");
    page.tab.await("caches.match('assets/engine.js').then(Boolean)", "true");
  }

  @Test
  void aStoredGameOpens() throws Exception {
    GamePage page = chromium.phone().open(host.url());
    page.tab.evaluate(
        "localStorage['boggle.solo'] = JSON.stringify("
            + PageSamples.read("..", "page-solo-1.json")
            + ")");
    page.tab.evaluate(
        "sessionStorage['boggle.seat'] = JSON.stringify({room: '1-2', token: '1-2', name: 'You'})");
    page.reload();
    page.awaitScreen("results");
    page.awaitTexts("#standings td", "1", "You", "2", "9");
    page.awaitPhrases("#word-lists", "cat1", "dog1");
  }

  @Test
  void englishWithAllCodeIsAtMostAMegabyteZipped() throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (Stream<Path> assets = Files.list(StaticHost.built("assets"))) {
      for (Path file :
          Stream.concat(
                  assets.filter(each -> !each.endsWith("engine.js")),
                  Stream.of("index.html", "offline-worker.js", "words/en.bin")
                      .map(StaticHost::built))
              .toList()) {
        try (OutputStream out = new GZIPOutputStream(zipped)) {
          Files.copy(file, out);
        }
      }
    }
    assertThat(zipped.size()).isBetween(400_000, 1_000_000);
  }
}
