package io.github.boggle4j.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.boggle4j.internal.scoring.ScorerText;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorerTest {
  @ParameterizedTest
  @CsvSource({
    "0,0,0",
    "2,0,0",
    "3,1,1",
    "4,1,1",
    "5,2,2",
    "6,3,3",
    "7,5,5",
    "8,11,11",
    "9,11,18",
    "17,11,34"
  })
  void followsTheBoxedTables(int letters, int official, int superBig) {
    assertThat(Scorer.official().points("a".repeat(letters))).isEqualTo(official);
    assertThat(Scorer.superBig().points("𐐨".repeat(letters))).isEqualTo(superBig);
  }

  @Test
  void aTablesLastEntryServesLongerWords() {
    assertThat(Stream.of("a", "ab", "abcde").map(Scorer.byLength(List.of(7, 9))::points))
        .containsExactly(7, 9, 9);
    assertThat(Scorer.onePerWord().points("anything")).isOne();
    assertThatIllegalArgumentException().isThrownBy(() -> Scorer.byLength(List.of()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scorer.byLength(Collections.nCopies(129, 1)));
  }

  @Test
  void addsLetterValues() {
    assertThat(Scorer.letterValues(Map.of("Q", 10, "u", 1, "Ñ", 8)).points("quñux")).isEqualTo(20);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scorer.letterValues(Map.of("qu", 1)))
        .withMessageContaining("\"qu\"");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scorer.letterValues(Map.of("a", 1, "A", 2)))
        .withMessageContaining("two values");
    assertThatThrownBy(() -> Scorer.letterValues(Map.of("a", Integer.MAX_VALUE)).points("aa"))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void theLibrarysScorersSurviveStorage() {
    List<Scorer> scorers =
        List.of(
            Scorer.official(),
            Scorer.superBig(),
            Scorer.onePerWord(),
            Scorer.byLength(List.of(-1, 4)),
            Scorer.letterValues(Map.of("ñ", 8, "a", 1)),
            Scorer.letterValues(Map.of()),
            Scorer.letterValues(Map.of()).plusByLength(List.of(0, -2)).plusByLength(List.of(3)));
    assertThat(scorers)
        .doesNotHaveDuplicates()
        .allSatisfy(
            scorer ->
                assertThat(ScorerText.parse(ScorerText.of(scorer)))
                    .isEqualTo(scorer)
                    .hasSameHashCodeAs(scorer));
    Scorer function = String::length;
    assertThat(List.of(function, function.plusByLength(List.of(1))))
        .allMatch(ScorerText::isFunction);
  }
}
