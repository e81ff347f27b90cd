package io.github.boggle4j.examples.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiktionaryTest {
  @ParameterizedTest
  @CsvSource({
    "fr, cœur, https://fr.wiktionary.org/wiki/c%C5%93ur",
    "de, Haus, https://de.wiktionary.org/wiki/Haus",
    "pt_br, tchau, https://pt.wiktionary.org/wiki/tchau",
    "my-words, kat, https://en.wiktionary.org/wiki/kat",
    "en, ../a?b#c, https://en.wiktionary.org/wiki/..%2Fa%3Fb%23c"
  })
  void theWordStaysTextInItsLanguagesEdition(String language, String word, String address) {
    assertThat(Wiktionary.page(language, word)).hasToString(address);
  }
}
