package io.github.boggle4j.examples.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SeatsTest {
  @RegisterExtension final TestServer host = new TestServer();

  @Test
  void aDroppedPlayerResumesWithTheirWords() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    ann.guess("cat");
    ann.drop();
    TestClient again = host.resume(ann);
    assertThat(again.next("round").findValuesAsText("word")).containsExactly("cat");
    assertThat(again.guess("cat")).isEqualTo("already-found");
    again.drop();
    host.endRound();
    assertThat(host.resume(ann).next("results").at("/standings/0/score").asInt()).isEqualTo(1);
  }

  @Test
  void resumingReplacesTheEarlierConnection() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient again = host.resume(ann).seated();
    assertThat(ann.refusal()).isEqualTo("replaced");
    ann.next("closed");
    again.start();
    assertThat(again.guess("cat")).isEqualTo("accepted");
  }

  @Test
  void nobodyPlaysAsAnother() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient other = host.create("Eve", "cancel");
    assertThat(ann.token).hasSize(22).isNotEqualTo(other.token);
    TestClient eve = host.connect();
    assertThat(eve.send("resume", "room", ann.room, "token", other.token).refusal())
        .isEqualTo("no-seat");
    for (String name : List.of("Ann", " aNN ", "A\u200bnn")) {
      assertThat(eve.send("join", "room", ann.room, "name", name).refusal())
          .isEqualTo("name-taken");
    }
    assertThat(eve.send("guess", "word", "cat", "name", "Ann").refusal()).isEqualTo("no-seat");
    assertThat(other.send("join", "room", ann.room, "name", "Eve").refusal())
        .isEqualTo("wrong-time");
  }

  @Test
  void theRoomGoesOnWithoutItsCreator() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    ann.send("leave").next("closed");
    bob.awaitPlayers("name", "Bob");
    assertThat(host.resume(ann).refusal()).isEqualTo("no-seat");
    bob.start();
    assertThat(bob.guess("dog")).isEqualTo("accepted");
  }

  @Test
  void aLeaversNameComesFreeWithoutTheirPoints() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    ann.start();
    ann.guess("cat");
    ann.send("leave").next("closed");
    assertThat(host.connect().send("join", "room", bob.room, "name", "Ann").refusal())
        .isEqualTo("name-taken");
    host.endRound();
    bob.next("results");
    bob.start();
    TestClient newcomer = host.join("Ann", bob);
    host.endRound();
    assertThat(newcomer.next("results").path("totals").findValuesAsText("score"))
        .containsExactly("0", "0");
  }

  @Test
  void namesAreOneLineOfAnyText() {
    TestClient client = host.connect();
    for (String name : List.of("", " \n", "\u200b", "x".repeat(Limits.NAME_LENGTH + 1))) {
      assertThat(client.send("create", "name", name).refusal()).isEqualTo("bad-name");
    }
    TestClient odd = host.create("<b>\"Zoë\"\n🎲</b>", "cancel");
    assertThat(odd.seen.get(0).path("name").asText()).isEqualTo("<b>\"Zoë\" 🎲</b>");
  }

  @Test
  void aSeatIsGivenUpAfterALongAbsence() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    bob.drop();
    ann.awaitPlayers("connected", "true", "false");
    host.advance(Limits.ABSENCE);
    assertThat(host.resume(bob).refusal()).isEqualTo("no-seat");
  }

  @Test
  void anIdleRoomClosesOnItsPlayers() {
    TestClient ann = host.create("Ann", "cancel");
    host.advance(Limits.IDLENESS);
    assertThat(ann.refusal()).isEqualTo("room-closed");
    assertThat(host.connect().send("join", "room", ann.room, "name", "Bob").refusal())
        .isEqualTo("no-room");
  }
}
