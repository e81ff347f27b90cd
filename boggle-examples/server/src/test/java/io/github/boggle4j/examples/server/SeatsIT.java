package io.github.boggle4j.examples.server;

import static io.github.boggle4j.examples.server.JsonSocket.object;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.examples.server.BadNetwork.Condition;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Getting into a room from the page, and back into it. */
class SeatsIT extends PageFixture {
  @Test
  void aPlayerGetsTheirSeatAndTotalBackHoweverTheyWentAway() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    GamePage bob = chromium.phone().join(host.url(), ann, "Bob");
    ann.start();
    bob.awaitScreen("play");
    bob.typeWords("grain");
    bob.awaitTexts("#found li", "grain2");
    host.endRound();
    bob.awaitScreen("results");

    bob = chromium.reopen(bob);
    comeBack(bob, ann);

    bob.tab.evaluate("agrees = false");
    bob.press("#leave");
    bob.tab.await("questions.join()", "Leave the room, and your total of 2 points?");
    bob.awaitScreen("results");
    bob.tab.evaluate("agrees = true");
    bob.press("#leave");
    ann.awaitPlayers("name", "Ann");
    comeBack(bob, ann);

    bob = chromium.reopen(bob).open(host.url()).playAlone();
    comeBack(bob, ann);
  }

  private void comeBack(GamePage page, TestClient friend) throws Exception {
    page.join(host.url(), friend, "bob");
    page.awaitTexts("#standings .you td", "1", "Bob", "2", "2");
    page.awaitTexts("#players li", "Ann", "Bob");
  }

  @Test
  void aJoinWhoseAnswerWasLostGetsItsSeatAtTheNextTry() throws Exception {
    chromium.expectOutage();
    TestClient ann = host.create("Ann", "cancel");
    GamePage page = chromium.phone().open(network.url() + "/?room=" + ann.room);
    network.become(Condition.WELCOME_LOST);
    page.type("#name", "Bob");
    page.press("#join button");
    page.awaitPhrases("#notice", "try again");
    ann.awaitPlayers("name", "Ann", "Bob");
    network.become(Condition.WORKING);
    page.press("#join button");
    page.awaitTexts("#players li", "Ann", "Bob");
  }

  @Test
  void leavingInAnOutageOrForAnotherRoomFreesTheSeat() throws Exception {
    chromium.expectOutage();
    TestClient ann = host.create("Ann", "cancel");
    GamePage page = chromium.phone().join(network.url(), ann, "Bob");
    ann.awaitPlayers("name", "Ann", "Bob");
    network.become(Condition.DOWN);
    page.awaitPhrases("#connection", "Home");
    page.tab.evaluate("document.getElementById('leave').click()");
    page.awaitScreen("home");
    network.become(Condition.WORKING);
    ann.awaitPlayers("name", "Ann");

    page.join(network.url(), ann, "Bob");
    ann.awaitPlayers("name", "Ann", "Bob");
    page.join(network.url(), host.create("Cy", "cancel"), "Bob");
    ann.awaitPlayers("name", "Ann");
  }

  @Test
  void leaveAsksBeforeItClosesARoom() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    GamePage page = chromium.phone().join(host.url(), ann, "Bob");
    ann.send("leave");
    page.awaitTexts("#players li", "Bob");
    page.tab.evaluate("agrees = false");
    page.press("#leave");
    page.tab.await("questions.join()", "Leave? Nobody else is here, so the room will close.");
    host.join("Cy", ann);
    page.awaitTexts("#players li", "Bob", "Cy");
    page.press("#leave");
    page.awaitScreen("home");
  }

  @Test
  void theResultsShowALatecomerAndTheInvitation() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    GamePage bob = chromium.phone().join(host.url(), ann, "Bob");
    ann.start();
    host.endRound();
    bob.awaitScreen("results");
    host.join("Cy", ann);
    ann.send("leave");
    bob.awaitTexts("#results #players li", "Bob", "Cy");
    bob.awaitTexts("#results #link", host.url() + "/?room=" + ann.room);
    assertThat(bob.box("#results #qr").getWidth()).isGreaterThanOrEqualTo(128);
  }

  @Test
  void aRefusalGivesTheCauseAndTheNextStep() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    for (int i = 1; i < Limits.PLAYERS; i++) {
      host.join("Player " + i, ann);
    }
    ann.start();
    GamePage page = chromium.phone(320, 568).open(host.url());
    page.type("#name", "Bob");
    page.type("#code", "AAAAA");
    page.pressEnter();
    page.awaitPhrases("#notice", "no room with that code", "Check its 5 letters");
    page.tab.screenshot("wrong-code");
    page.type("#code", ann.room);
    page.pressEnter();
    page.awaitPhrases("#notice", "The room is full", "Try again when someone has left");
    ann.send("leave").next("closed");
    page.press("#join button");
    page.awaitScreen("play");
  }

  @Test
  void aSeatLostToALongAbsenceIsOneTapAway() throws Exception {
    chromium.expectOutage();
    TestClient ann = host.create("Ann", "cancel");
    GamePage page = chromium.phone().join(network.url(), ann, "Bob");
    network.become(Condition.DOWN);
    ann.awaitSomeoneAway();
    host.advance(Limits.ABSENCE);
    network.become(Condition.WORKING);
    page.awaitPhrases("#notice", "away for 10 minutes", "Join again");
    page.press("#join button");
    page.awaitTexts("#players li", "Ann", "Bob");
  }

  @Test
  void enterLeadsOnFromTheNameAndTheCodeMayBeALinkOrHaveSpaces() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    GamePage page = chromium.desktop().open(host.url());
    page.type("#name", "Bob");
    page.pressEnter();
    page.tab.await("document.activeElement.id", "code");
    String spaced = ann.room.substring(0, 2) + " " + ann.room.substring(2).toLowerCase(Locale.ROOT);
    for (String code : List.of(host.url() + "/?room=" + ann.room, spaced)) {
      page.type("#code", code);
      page.type("#name", "Bob");
      page.pressEnter();
      page.awaitTexts("#players li", "Ann", "Bob");
      page.press("#leave");
      page.awaitScreen("home");
    }
  }

  @Test
  void aStoredNameSeatAndMuteOpen() throws Exception {
    TestClient ann = host.create("Ann", "cancel");
    ann.start();
    ann.guess("cat");
    ann.drop();
    String seat = object("room", ann.room, "token", ann.token, "name", "Ann").toString();
    GamePage page = chromium.phone().open(host.url());
    page.tab.evaluate(
        """
        localStorage.setItem("boggle.name", '"Annie"');
        localStorage.setItem("boggle.muted", "true");
        localStorage.setItem("boggle.seats", '[%s]');
        """
            .formatted(seat));
    page.reload();
    page.awaitValue("#name", "Annie");
    page.awaitTexts("#mute, #rejoin", "Unmute", "Return to " + ann.room + " as Ann");
    page.press("#rejoin");
    page.awaitTexts("#found li", "cat1");
    page.typeWords("dog");
    page.awaitTexts("#found li", "dog1", "cat1");
    assertThat(page.tab.evaluate("pitches.length").asInt(-1)).isZero();

    page = chromium.reopen(page).open(host.url());
    page.tab.evaluate("sessionStorage.setItem('boggle.seat', '%s')".formatted(seat));
    page.reload();
    page.awaitTexts("#found li", "dog1", "cat1");
  }
}
