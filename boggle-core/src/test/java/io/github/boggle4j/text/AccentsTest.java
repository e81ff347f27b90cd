package io.github.boggle4j.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccentsTest {
  @Test
  void theRangesTellTheScriptOfEveryFoldedLetter() {
    assertThat(
            IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(letter -> Character.isLetter(letter) && isFolded(letter))
                .filter(letter -> Accents.isLatinOrGreek(letter) != isOfThoseScripts(letter)))
        .isEmpty();
  }

  /** The test above sees these only on a JDK that knows Unicode 14. */
  @ParameterizedTest
  @ValueSource(ints = {0x10780, 0x107BA, 0x1DF00, 0x1DF2A})
  void aLatinLetterBeyondTheBasicPlaneLosesItsAccent(int codePoint) {
    String letter = Character.toString(codePoint);
    assertThat(Folding.standard().withoutAccents().fold(letter + "\u0301")).isEqualTo(letter);
  }

  private static boolean isFolded(int codePoint) {
    String letter = Character.toString(codePoint);
    return Folding.standard().fold(letter).equals(letter);
  }

  private static boolean isOfThoseScripts(int letter) {
    return Set.of(Character.UnicodeScript.LATIN, Character.UnicodeScript.GREEK)
        .contains(Character.UnicodeScript.of(letter));
  }
}
