package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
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
  void onlyTheSecretThatTookASeatGetsItBack() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob =
        host.connect().send("join", "name", "Bob", "room", ann.room, "secret", "mine").seated();
    TestClient other = host.connect();
    assertThat(other.send("join", "name", "Bob", "room", ann.room, "secret", "x").refusal())
        .isEqualTo("name-taken");
    assertThat(other.send("join", "name", "Ann", "room", ann.room, "secret", "").refusal())
        .isEqualTo("name-taken");
    assertThat(other.send("join", "name", "bob", "room", ann.room, "secret", "mine").seated().token)
        .isEqualTo(bob.token);
  }

  @Test
  void aSeatIsFreedFromOutsideOnlyWhileNobodySitsInIt() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    TestClient outside = host.connect();
    assertThat(outside.send("leave", "room", bob.room, "token", bob.token).refusal())
        .isEqualTo("wrong-time");
    bob.drop();
    ann.awaitSomeoneAway();
    outside.send("leave", "room", bob.room, "token", bob.token).next("closed");
    ann.awaitPlayers("name", "Ann");
    host.connect().send("leave", "room", "AAAAA", "token", bob.token).next("closed");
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
  void aLeaverWhoKeptTheTokenGetsTheSeatAndTotalBackRoundsLater() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    ann.start();
    ann.guess("cat");
    ann.send("leave").next("closed");
    assertThat(rejoin("Ann", ann, bob.token).refusal()).isEqualTo("name-taken");
    TestClient again = rejoin("ANN", ann, ann.token);
    assertThat(again.next("round").findValuesAsText("word")).containsExactly("cat");
    again.send("leave").next("closed");
    host.endRound();
    bob.next("results");
    bob.start();
    host.endRound();
    assertThat(bob.next("results").path("totals").findValuesAsText("name")).containsExactly("Bob");
    assertThat(rejoin("Ann", ann, ann.token).next("results").at("/totals/0").toString())
        .isEqualTo("{\"name\":\"Ann\",\"rank\":1,\"score\":1}");
  }

  private TestClient rejoin(String name, TestClient friend, String token) {
    return host.connect().send("join", "room", friend.room, "name", name, "token", token);
  }

  @Test
  void aLeaversSeatIsFreeAtOnceAndAFullRoomSaysWhenToTryAgain() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    TestClient cy = host.join("Cy", ann);
    for (int i = 3; i < Limits.PLAYERS; i++) {
      host.join("Player " + i, ann);
    }
    ann.start();
    bob.send("leave").next("closed");
    host.join("Di", ann);
    assertThat(rejoin("Bob", ann, bob.token).next("error").path("message").asText())
        .contains("full", "when someone has left");
    cy.drop();
    ann.awaitSomeoneAway();
    host.advance(Duration.ofSeconds(150));
    assertThat(rejoin("Bob", ann, bob.token).next("error").path("message").asText())
        .contains("full", "in 8 minutes");
    host.advance(Duration.ofMinutes(8));
    rejoin("Bob", ann, bob.token).seated();
    assertThat(host.resume(cy).refusal()).isEqualTo("no-seat");
  }

  @Test
  void aRoomRemembersOnlySoManyWhoHaveGone() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    for (int i = 1; i < Limits.REMEMBERED_PLAYERS; i++) {
      host.join("Player " + i, ann).send("leave").next("closed");
    }
    assertThat(rejoin("Bob", ann, "").next("error").path("message").asText())
        .contains("when the next round has started");
    host.endRound();
    ann.start();
    assertThat(host.join("Bob", ann).guess("cat")).isEqualTo("accepted");
  }

  @Test
  void aLeaversSocketIsLetGoEvenIfItDoesNotAnswerTheClose() throws IOException {
    TestClient ann = host.create("Ann", "cancel");
    try (RawClient leaver = new RawClient(host.server.port())) {
      leaver.join("Bob", ann.room);
      leaver.send("{\"type\":\"leave\"}");
      // Well before the pings would cut it.
      leaver.awaitEnd(Limits.PING_INTERVAL.dividedBy(2));
    }
  }

  @Test
  void onlyAClientThatAsksHearsFromAQuietRoom() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob =
        host.connect().send("join", "room", ann.room, "name", "Bob", "heartbeat", true);
    ann.awaitPlayers("name", "Ann", "Bob");
    bob.awaitPlayers("name", "Ann", "Bob");
    bob.awaitPlayers("name", "Ann", "Bob");
    assertThat(ann.send("define", "word", "cat").take().path("type").asText()).isEqualTo("error");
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
    ann.awaitPlayers("name", "Ann");
    assertThat(host.resume(bob).next("error").toString()).contains("no-seat", "10 minutes", "Join");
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
