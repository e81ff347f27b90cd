package io.github.boggle4j.examples.definitions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;

/** The addresses of words in Wiktionary. Nothing is fetched here. */
public final class Wiktionary {
  private Wiktionary() {}

  /**
   * Returns a word's page. A language id such as ru or pt_br picks that edition; any other id gets
   * the English one, which covers all languages.
   */
  public static URI page(String languageId, String spelling) {
    String edition = languageId.matches("[a-z]{2}(_[a-z]{2})?") ? languageId.substring(0, 2) : "en";
    return URI.create(
        "https://"
            + edition
            + ".wiktionary.org/wiki/"
            + URLEncoder.encode(spelling, UTF_8).replace("+", "%20"));
  }
}
