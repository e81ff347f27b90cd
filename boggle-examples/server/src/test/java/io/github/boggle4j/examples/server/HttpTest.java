package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpTest {
  @RegisterExtension final TestServer host = new TestServer();

  @ParameterizedTest
  @CsvSource({
    "localhost:7070, http://localhost:7070, 101",
    "127.0.0.1:7070, http://127.0.0.1:7070, 101",
    "[::1]:7070, http://[::1]:7070, 101",
    "localhost:7070, http://localhost:7071, 403",
    "localhost:7070, http://elsewhere.invalid, 403",
    "localhost:7070, null, 403",
    "rebound.invalid:7070, http://rebound.invalid:7070, 403",
    "127.0.0.1.invalid, http://127.0.0.1.invalid, 403"
  })
  void socketsNeedALocalHostAndItsOrigin(String hostHeader, String origin, int status)
      throws IOException {
    try (RawClient client = new RawClient(host.server.port())) {
      assertThat(client.upgrade(hostHeader, origin)).startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void theCompressionThatBrowsersOfferIsDeclined() throws IOException {
    try (RawClient client = new RawClient(host.server.port())) {
      assertThat(client.upgrade("localhost", "http://localhost"))
          .startsWith("HTTP/1.1 101")
          .doesNotContain("permessage-deflate");
    }
  }

  @Test
  void thePageNeedsALocalHostToo() throws IOException {
    assertThat(head("/", "rebound.invalid")).startsWith("HTTP/1.1 403");
  }

  @Test
  void thePageMayLoadNothingFromElsewhere() throws IOException {
    assertThat(head("/", "localhost"))
        .startsWith("HTTP/1.1 200")
        .contains("Content-Security-Policy: default-src 'none'; script-src 'self';");
    assertThat(head("/assets/main.js", "localhost")).contains("text/javascript");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Page.class", "none.js", "..%2Fdefine%2Fglossary.txt"})
  void onlyThePagesFilesAreServed(String file) throws IOException {
    assertThat(head("/assets/" + file, "localhost")).startsWith("HTTP/1.1 40");
  }

  private String head(String path, String hostHeader) throws IOException {
    try (RawClient client = new RawClient(host.server.port())) {
      return client.get(path, hostHeader, "");
    }
  }
}
