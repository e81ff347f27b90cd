package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.words.English;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundsTest {
  @RegisterExtension final TestServer host = new TestServer();

  @ParameterizedTest
  @CsvSource({"cancel, 1, 0", "everyone, 2, 1", "first-finder, 2, 0", "cooperate, 2, 2"})
  void theRoomsRuleDecidesSharedWords(String rule, String annScore, String bobScore) {
    TestClient ann = host.create("Ann", rule);
    TestClient bob = host.join("Bob", ann);
    ann.start();
    ann.guess("cat");
    ann.guess("dog");
    bob.guess("CAT");
    host.endRound();
    JsonNode standings = bob.next("results").path("standings");
    assertThat(standings.findValuesAsText("name")).containsExactly("Ann", "Bob");
    assertThat(standings.findValuesAsText("score")).containsExactly(annScore, bobScore);
  }

  @Test
  void nothingIsGivenAwayEarly() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    assertThat(bob.send("guess", "word", "cat").refusal()).isEqualTo("wrong-time");
    assertThat(host.rolled).isEmpty();
    ann.start();
    ann.guess("cats");
    bob.awaitPlayers("wordCount", "1", "0");
    assertThat(bob.send("define", "word", "dog").refusal()).isEqualTo("wrong-time");
    assertThat(bob.seen.toString()).doesNotContain("\"word\":", "\"path\"", ann.token);
  }

  @Test
  void eachGuessGetsItsReason() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    JsonNode dragged = ann.send("guess", "path", List.of(0, 1, 2)).next("verdict");
    assertThat(dragged.toString())
        .isEqualTo(
            """
            {"type":"verdict","word":"cat","outcome":"accepted","points":1,"path":[0,1,2]}\
            """);
    assertThat(Stream.of("cat", "at", "zoo", "cdo").map(ann::guess))
        .containsExactly("already-found", "too-short", "not-on-board", "not-a-word");
    host.endRound();
    assertThat(ann.guess("dog")).isEqualTo("over");
  }

  @Test
  void theClockIsSentAsItsColourChanges() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    assertThat(ann.next("clock").toString()).contains("180000", "calm");
    host.advance(Duration.ofSeconds(150));
    assertThat(ann.next("clock").toString()).contains("30000", "warning");
    host.advance(Duration.ofSeconds(20));
    assertThat(ann.next("clock").toString()).contains("10000", "critical");
  }

  @Test
  void onlyItsFinderSeesABonusWord() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    ann.start();
    assertThat(ann.guess(TestServer.HIDDEN)).isEqualTo("accepted");
    host.endRound();
    assertThat(ann.next("results").at("/standings/0/words/0/word").asText())
        .isEqualTo(TestServer.HIDDEN);
    JsonNode results = bob.next("results");
    assertThat(results.at("/standings/0/words/0").toString())
        .isEqualTo("{\"points\":1,\"shared\":false,\"counts\":true}");
    assertThat(results.findValuesAsText("word")).contains("dog").doesNotContain(TestServer.HIDDEN);
    assertThat(bob.send("define", "word", TestServer.HIDDEN).next("definition").path("senses"))
        .isEmpty();
    assertThat(bob.send("define", "word", "dog").next("definition").path("senses")).isNotEmpty();
  }

  @Test
  void totalsAddUpAndALatecomerGetsTheTimeThatIsLeft() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    ann.guess("cat");
    assertThat(ann.send("start").refusal()).isEqualTo("wrong-time");
    host.endRound();
    assertThat(ann.start().path("round").asInt()).isEqualTo(2);
    ann.guess("cat");
    host.advance(Duration.ofMinutes(1));
    TestClient bob = host.join("Bob", ann);
    assertThat(bob.next("clock").path("remainingMillis").asInt()).isEqualTo(120_000);
    bob.guess("dog");
    host.endRound();
    assertThat(bob.next("results").path("totals").findValuesAsText("score"))
        .containsExactly("2", "1");
  }

  @Test
  void aDailyRoomStartsOnTheDaysBoardAndThenRolls() {
    TestClient ann =
        host.connect()
            .send("create", "name", "Ann", "mode", "big", "rule", "cancel", "daily", true);
    assertThat(ann.start().path("date").asText()).isEqualTo("2027-01-31");
    host.advance(Duration.ofMinutes(4));
    assertThat(ann.start().has("date")).isFalse();
    Board daily = DailyPuzzle.of(TestServer.TODAY, GameMode.BIG, Language.english()).board();
    assertThat(host.rolled).hasSize(2).startsWith(daily).doesNotHaveDuplicates();
  }

  @Test
  void aRoomChoosesItsLengthAndDifficulty() {
    TestClient ann = create("seconds", 45, "difficulty", "easy");
    assertThat(ann.next("welcome").toString()).contains("\"seconds\":45", "easy");
    ann.start();
    assertThat(ann.next("clock").path("remainingMillis").asInt()).isEqualTo(45_000);
    create("seconds", 45, "difficulty", "hard").start();
    create("seconds", 45, "daily", false).start();
    List<Long> commonWords =
        host.rolled.stream()
            .map(board -> GameMode.CLASSIC.solver(English.dictionary()).solve(board).words())
            .map(words -> words.stream().filter(Language.english()::isCommon).count())
            .toList();
    assertThat(commonWords.get(2)).isStrictlyBetween(commonWords.get(1), commonWords.get(0));
    for (Object seconds : List.of(9, 601, 60.5, "60")) {
      assertThat(create("seconds", seconds, "daily", false).next("error").toString())
          .contains("bad-message", "10 to 600");
    }
  }

  private TestClient create(String field, Object value, String other, Object otherValue) {
    return host.connect()
        .send(
            "create",
            "name",
            "Ann",
            "mode",
            "classic",
            "rule",
            "cancel",
            field,
            value,
            other,
            otherValue);
  }

  @Test
  void aCountdownKeepsTheBoardBackAndCostsNoTime() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    bob.awaitPlayers("name", "Ann", "Bob");
    ann.send("start", "countdown", true);
    assertThat(bob.next("players").path("startsInMillis").asInt()).isEqualTo(3000);
    bob.send("start", "countdown", true);
    assertThat(bob.send("guess", "word", "cat").refusal()).isEqualTo("wrong-time");
    assertThat(bob.seen.toString()).doesNotContain("tiles");
    host.advance(Limits.COUNTDOWN);
    assertThat(bob.next("round").path("round").asInt()).isEqualTo(1);
    assertThat(bob.next("clock").path("remainingMillis").asInt()).isEqualTo(180_000);
  }

  @Test
  void onlyAPlayerAloneFinishesEarly() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    ann.start();
    assertThat(ann.send("guess", "done", true).refusal()).isEqualTo("wrong-time");
    bob.send("leave").next("closed");
    assertThat(ann.send("guess", "done", true).next("results").path("finishedEarly").asBoolean())
        .isTrue();
  }

  @Test
  void aGuessThatWasDelayedPastItsRoundDoesNotScoreInTheNext() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    host.endRound();
    ann.start();
    assertThat(ann.send("guess", "word", "cat", "round", 1).refusal()).isEqualTo("wrong-time");
    assertThat(ann.guess("cat")).isEqualTo("accepted");
  }

  @ParameterizedTest
  @CsvSource({"first-finder, Ann", "cancel, ''", "everyone, ''"})
  void onlyFirstFinderTellsAtOnceWhoHasAWord(String rule, String takenBy) {
    TestClient ann = host.create("Ann", rule);
    TestClient bob = host.join("Bob", ann);
    ann.start();
    assertThat(ann.send("guess", "word", "cat").next("verdict").has("takenBy")).isFalse();
    assertThat(bob.send("guess", "word", "cat").next("verdict").path("takenBy").asText())
        .isEqualTo(takenBy);
    assertThat(host.resume(bob).next("round").at("/words/0/takenBy").asText()).isEqualTo(takenBy);
  }

  @Test
  void aTeamSeesItsWordsButNotItsBonusWords() {
    TestClient ann = host.create("Ann", "cooperate");
    ann.start();
    ann.guess("cat");
    ann.guess(TestServer.HIDDEN);
    assertThat(host.join("Bob", ann).next("players").path("team").toString())
        .isEqualTo(
            """
            [{"finder":"Ann","points":1,"word":"cat"},{"finder":"Ann","points":1}]\
            """);
  }

  @Test
  void theWelcomeHasTheLibrarysTonesAndAQrCodeOfTheLink() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    JsonNode welcome = ann.seen.get(0);
    assertThat(welcome.at("/tones/found").findValuesAsText("frequency"))
        .containsExactly("523.0", "659.0", "784.0");
    List<String> rows = new ArrayList<>();
    welcome.path("qr").forEach(row -> rows.add(row.asText()));
    BitMatrix modules = BitMatrix.parse(String.join("\n", rows), "1", "0");
    assertThat(new Decoder().decode(modules).getText())
        .isEqualTo(welcome.path("link").asText())
        .isEqualTo(host.url() + "/?room=" + ann.room);
  }
}
