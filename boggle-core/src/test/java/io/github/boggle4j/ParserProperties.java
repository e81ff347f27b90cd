package io.github.boggle4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever the input, a parser returns a sound value or throws its documented exception. */
class ParserProperties {
  private static final List<String> PIECES =
      List.of(
          "a", "B", "e", "q", "Q", "u", "U", "Qu", "th", "word", "Title", "pers", "ABCDEF", "é",
          "e\u0301", "ß", "İ", "ı", "ς", "𐐀", "\uD801", "가", "\u1161", "#", "[", "]", "[Q]", "/",
          " ", " ", "\n", "\n", "\r", "\t", ",", ";", "\"", "'", ":", "-", "\\", "1", "2 2", "4",
          "x", "\u00A0", "\uFEFF", "{");

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(PIECES).list().ofMaxSize(24).map(pieces -> String.join("", pieces));
  }

  @Property(seed = "1", tries = 5000)
  void boards(@ForAll("texts") String text) {
    ParserChecks.board(text);
  }

  @Property(seed = "2", tries = 5000)
  void dice(@ForAll("texts") String text) {
    ParserChecks.dice(text);
  }

  @Property(seed = "3", tries = 3000)
  void wordListsFromText(@ForAll("texts") String text) {
    ParserChecks.wordList(text.getBytes(UTF_8));
  }

  @Property(seed = "4", tries = 1000)
  void wordListsFromBytes(@ForAll byte[] bytes) {
    ParserChecks.wordList(bytes);
  }

  @Property(seed = "5", tries = 1000)
  void shareCodes(@ForAll("texts") String text) {
    ParserChecks.shareCode(text);
  }
}
