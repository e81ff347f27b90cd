package io.github.boggle4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.puzzle.code.Checksums;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.StatisticsReport;

/** Whatever the input, a parser returns a sound value or throws its documented exception. */
@StatisticsReport(onFailureOnly = true)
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

  /** Random text is hardly ever dice, a code or a save, so these start from valid ones. */
  private static Arbitrary<String> nearly(List<String> valid) {
    return nearly(
        valid, Arbitraries.oneOf(Arbitraries.of(PIECES), Arbitraries.of("", " ", "-", "7")));
  }

  private static Arbitrary<String> nearly(List<String> valid, Arbitrary<String> pieces) {
    return Combinators.combine(
            Arbitraries.of(valid),
            Arbitraries.integers().between(0, 999).withDistribution(RandomDistribution.uniform()),
            Arbitraries.integers().between(0, 2),
            pieces)
        .as(
            (text, thousandth, cut, piece) -> {
              int at = text.length() * thousandth / 1000;
              return text.substring(0, at)
                  + piece
                  + text.substring(Math.min(text.length(), at + cut));
            });
  }

  @Provide
  Arbitrary<String> diceTexts() {
    return Arbitraries.oneOf(
        texts(), nearly(DiceSet.standardSets().stream().map(DiceSet::toString).toList()));
  }

  @Provide
  Arbitrary<String> codes() {
    List<String> valid =
        Stream.of(
                "stored/share-codes-1.tsv",
                "stored/share-codes-2.tsv",
                "stored/share-codes-3.tsv",
                "stored/share-codes-4.tsv")
            .flatMap(name -> Fixtures.table(name).stream())
            .map(row -> row.get(0))
            .toList();
    Arbitrary<String> digits = Arbitraries.strings().withChars(Checksums.DIGITS).ofMaxLength(2);
    return Arbitraries.frequencyOf(
        Tuple.of(1, texts()),
        Tuple.of(1, nearly(valid)),
        Tuple.of(8, nearly(valid, digits).map(Checksums::repair)));
  }

  @Provide
  Arbitrary<String> rounds() {
    return nearly(
        List.of(
            Fixtures.resource("stored/round-1.txt"),
            Fixtures.resource("stored/round-2.txt"),
            Fixtures.resource("stored/round-3.txt"),
            Fixtures.resource("stored/round-4.txt")));
  }

  @Provide
  Arbitrary<String> matches() {
    return nearly(
        List.of(
            Fixtures.resource("stored/match-1.txt"),
            Fixtures.resource("stored/match-2.txt"),
            Fixtures.resource("stored/match-3.txt")));
  }

  /** An input that is refused never reaches the check of its value. */
  private static void countAccepted(boolean accepted) {
    Fixtures.cover("accepted", accepted, 3);
    Fixtures.cover("refused", !accepted, 3);
  }

  @Property(seed = "1", tries = 5000)
  void boards(@ForAll("texts") String text) {
    countAccepted(ParserChecks.board(text));
  }

  @Property(seed = "2", tries = 3000)
  void dice(@ForAll("diceTexts") String text) {
    countAccepted(ParserChecks.dice(text));
  }

  @Property(seed = "3", tries = 3000)
  void wordListsFromText(@ForAll("texts") String text) {
    countAccepted(ParserChecks.wordList(text.getBytes(UTF_8)));
  }

  @Property(seed = "4", tries = 1000)
  void wordListsFromBytes(
      @ForAll("texts") String text,
      @ForAll @Size(max = 3) byte[] noise,
      @ForAll("charsets") Charset charset) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(text.getBytes(charset));
    bytes.writeBytes(noise);
    countAccepted(ParserChecks.wordList(bytes.toByteArray()));
  }

  @Provide
  Arbitrary<Charset> charsets() {
    return Arbitraries.of("UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1").map(Charset::forName);
  }

  @Property(seed = "5", tries = 2000)
  void shareCodes(@ForAll("codes") String text) {
    boolean accepted = ParserChecks.shareCode(text);
    countAccepted(accepted);
    String cause = String.valueOf(catchThrowable(() -> ShareCode.parse(text)));
    Fixtures.cover(
        "refused past the checksum",
        !accepted && !cause.matches("(?s).*(mistyped|cannot be in).*"),
        25);
  }

  @Property(seed = "6", tries = 2000)
  void savedRounds(@ForAll("rounds") String text) {
    countAccepted(ParserChecks.savedRound(text));
  }

  @Property(seed = "7", tries = 2000)
  void savedMatches(@ForAll("matches") String text) {
    countAccepted(ParserChecks.savedMatch(text));
  }
}
