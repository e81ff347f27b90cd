package io.github.boggle4j.examples.server;

import io.github.boggle4j.examples.server.BadNetwork.Condition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FirefoxIT {
  @RegisterExtension final TestServer host = new TestServer();
  @RegisterExtension final BadNetwork network = new BadNetwork(host);
  @RegisterExtension final Firefox firefox = new Firefox();

  @Test
  void playsARoundThroughAnOutage() throws Exception {
    firefox.open(network.url());
    firefox.click("#solo");
    firefox.awaitText("#score", "0 words · 0 points");
    firefox.drag(tile(0), tile(1), tile(2));
    firefox.awaitText("#found", "cat1");
    for (int index : List.of(4, 5, 6, 6)) {
      firefox.drag(tile(index));
    }
    firefox.awaitText("#found", "dog1cat1");

    network.become(Condition.DOWN);
    firefox.typeWord("grain");
    firefox.awaitText("#found .waiting", "grainwaiting");
    firefox.awaitText("#timer", "–:––");
    network.become(Condition.WORKING);
    firefox.awaitText("#score", "3 words · 4 points");
    firefox.screenshot("firefox-play");

    host.endRound();
    firefox.awaitText("#results-best", "New best: 4 points");
    firefox.click("#word-lists button");
    firefox.awaitText("#definition i", "noun");
    firefox.screenshot("firefox-results");
  }

  private static String tile(int index) {
    return "#board .tile:nth-child(" + (index + 1) + ")";
  }
}
