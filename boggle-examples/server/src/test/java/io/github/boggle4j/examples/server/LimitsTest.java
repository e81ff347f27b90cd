package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.common.messages.RoomOptions;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.match.SharingRule;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jetty.websocket.api.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

class LimitsTest {
  @RegisterExtension final TestServer host = new TestServer();

  @Test
  void malformedMessagesAreRefusedAndPlayGoesOn() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    List<String> messages =
        new ArrayList<>(
            List.of("", "{", "null", "[".repeat(1024), "{\"type\":7}", "{\"type\":\"guess\"}"));
    for (String path : List.of("[0,2]", "[0,1,0]", "[16]", "[-1]", "[0,\"1\"]", "[1e99]", "{}")) {
      messages.add("{\"type\":\"guess\",\"path\":" + path + "}");
    }
    for (String message : messages) {
      assertThat(ann.sendText(message).refusal()).as(message).isEqualTo("bad-message");
    }
    ann.socket.sendBinary(ByteBuffer.allocate(3), true).join();
    assertThat(ann.refusal()).isEqualTo("bad-message");
    assertThat(ann.send("guess", "word", "a".repeat(65)).refusal()).isEqualTo("bad-message");
    assertThat(ann.guess("cat")).isEqualTo("accepted");
  }

  @Test
  void anUnknownModeIsRefusedWithTheChoices() {
    JsonNode error = host.connect().send("create", "name", "Ann", "mode", "tiny").next("error");
    assertThat(error.path("message").asText()).contains("classic, big");
  }

  @Test
  void anOversizeMessageClosesOnlyItsSender() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient bob = host.join("Bob", ann);
    JsonNode closed = bob.sendText("x".repeat(Limits.MESSAGE_BYTES + 1)).next("closed");
    assertThat(closed.path("status").asInt()).isEqualTo(1009);
    ann.awaitPlayers("connected", "true", "false");
    ann.start();
    assertThat(ann.guess("cat")).isEqualTo("accepted");
  }

  @Test
  void guessesAreLimitedInRate() {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    host.advance(Duration.ofSeconds(10));
    for (int i = 0; i < Limits.MESSAGE_BURST; i++) {
      ann.guess("zoo");
    }
    assertThat(ann.send("guess", "word", "cat").refusal()).isEqualTo("too-fast");
    host.advance(Limits.MESSAGE_INTERVAL);
    assertThat(ann.guess("cat")).isEqualTo("accepted");
    assertThat(ann.send("guess", "word", "dog").refusal()).isEqualTo("too-fast");
  }

  @Test
  void wrongCodesAreLimitedAcrossConnections() {
    TestClient ann = host.create("Ann", "cancel");
    for (int i = 0; i < Limits.WRONG_CODE_BURST; i++) {
      assertThat(host.connect().send("join", "room", "AAAAA", "name", "Bob").refusal())
          .isEqualTo("no-room");
    }
    TestClient bob = host.connect();
    assertThat(bob.send("join", "room", ann.room, "name", "Bob").refusal()).isEqualTo("too-fast");
    assertThat(host.resume(ann).seated().room).isEqualTo(ann.room);
    host.advance(Limits.WRONG_CODE_INTERVAL);
    bob.send("join", "room", ann.room.toLowerCase(Locale.ROOT), "name", "Bob").seated();
    assertThat(bob.room).isEqualTo(ann.room);
  }

  @Test
  void aFullRoomIsRefused() {
    TestClient ann = host.create("Ann", "cancel");
    for (int i = 1; i < Limits.PLAYERS; i++) {
      host.join("Player " + i, ann);
    }
    assertThat(host.connect().send("join", "room", ann.room, "name", "Bob").refusal())
        .isEqualTo("room-full");
  }

  @Test
  void aRoomPlaysOnlySoManyRounds() {
    TestClient ann = host.create("Ann", "cancel");
    for (int i = 0; i < Limits.ROUNDS; i++) {
      ann.start();
      ann.next("clock");
      host.endRound();
    }
    assertThat(ann.send("start").next("error").path("message").asText()).contains("100 rounds");
  }

  @Test
  @Timeout(120)
  void aFullServerIsRefusedUntilDesertedRoomsAreFreed() throws InterruptedException {
    for (int i = 0; i < Limits.ROOMS; i++) {
      host.create("Ann", "cancel").drop();
    }
    TestClient bob = host.connect();
    assertThat(tryToCreate(bob).path("code").asText()).isEqualTo("server-full");
    host.advance(Limits.ABSENCE);
    while (tryToCreate(host.connect()).has("code")) {
      Thread.sleep(100);
    }
  }

  @Test
  void oneDeviceCannotTakeAllTheRooms() throws Exception {
    Rooms rooms = new Rooms(host.settings);
    RoomOptions options =
        new RoomOptions(
            GameMode.CLASSIC, Duration.ofMinutes(3), Level.PLAIN, SharingRule.CANCEL, false);
    // Real sockets here are all on loopback, which is exempt; this one leads nowhere.
    Session unconnected =
        (Session)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Session.class},
                (proxy, method, arguments) -> null);
    Client client = new Client(new Outbox(unconnected), host.url(), "", false);
    InetAddress greedy = InetAddress.getByAddress(new byte[] {10, 0, 0, 1});
    InetAddress other = InetAddress.getByAddress(new byte[] {10, 0, 0, 2});
    for (int i = 0; i < Limits.ROOMS_PER_ADDRESS; i++) {
      rooms.create(options, "Ann", greedy, client);
    }
    assertThatThrownBy(() -> rooms.create(options, "Ann", greedy, client))
        .hasMessageContaining("already has 10 rooms");
    assertThat(rooms.create(options, "Bob", other, client)).isNotNull();
  }

  private static JsonNode tryToCreate(TestClient client) {
    return client.send("create", "name", "Bob", "mode", "classic", "rule", "cancel").take();
  }

  @Test
  @Timeout(120)
  void aClientThatStopsReadingIsCutAndHoldsNobodyUp() throws IOException {
    TestClient ann = host.create("Ann", "cancel");
    try (RawClient stalled = new RawClient(host.server.port())) {
      stalled.join("Bob", ann.room);
      ann.awaitPlayers("connected", "true", "true");
      ann.start();
      // Each refusal repeats the type, so the unread answers soon fill the socket's buffers.
      String bulky = "{\"type\":\"" + "x".repeat(1000) + "\"}";
      assertThatThrownBy(
              () -> {
                for (int i = 0; i < 100_000; i++) {
                  stalled.send(bulky);
                  if (i % 1000 == 0) {
                    host.advance(Limits.MESSAGE_INTERVAL);
                    assertThat(ann.guess("zoo")).isEqualTo("not-on-board");
                  }
                }
              })
          .isInstanceOf(IOException.class);
    }
    assertThat(ann.guess("cat")).isEqualTo("accepted");
  }

  @Test
  void aClientThatAnswersNoPingIsCut() throws IOException {
    TestClient ann = host.create("Ann", "cancel");
    try (RawClient silent = new RawClient(host.server.port())) {
      silent.join("Bob", ann.room);
      ann.awaitPlayers("connected", "true", "true");
      ann.drop();
      host.server.ping();
      host.server.ping();
      TestClient again = host.resume(ann);
      again.awaitPlayers("connected", "true", "false");
      assertThat(again.start().path("round").asInt()).isEqualTo(1);
    }
  }

  @Test
  void aPingAnsweredJustBeforeEnteringCounts() {
    TestClient ann = host.connect();
    ann.send("start").refusal();
    host.server.ping();
    ann.send("start").refusal();
    ann.send("create", "name", "Ann", "mode", "classic", "rule", "cancel").start();
    host.server.ping();
    assertThat(ann.guess("cat")).isEqualTo("accepted");
  }

  @Test
  void aClientThatAnswersPingsStaysOnlyIfItIsInARoom() {
    TestClient ann = host.create("Ann", "cancel");
    TestClient loiterer = host.connect();
    loiterer.send("start").refusal();
    ann.start();
    for (int beat = 0; beat < 2; beat++) {
      host.server.ping();
      // The first answer follows the ping, so the second follows the pong.
      ann.guess("zoo");
      ann.guess("zoo");
    }
    loiterer.next("closed");
    assertThat(ann.guess("cat")).isEqualTo("accepted");
  }
}
