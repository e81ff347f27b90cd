package io.github.boggle4j.examples.server;

import io.github.boggle4j.language.Language;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What every test of the page in Chromium has: a server, a proxy to it, and the browser. */
abstract class PageFixture {
  final Chromium chromium = new Chromium();

  @RegisterExtension final TestServer host;
  @RegisterExtension final BadNetwork network;

  PageFixture() {
    this(Language.english());
  }

  PageFixture(Language language) {
    host = new TestServer(language);
    network = new BadNetwork(host);
  }

  /** Runs before the server stops, which a page that is still open would take for a fault. */
  @AfterEach
  void closePages() {
    chromium.close();
  }
}
