package io.github.boggle4j.puzzle.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.TrieDictionary;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShareCodeTest {
  private static final TrieDictionary WORDS = Fixtures.dictionary("per pert sat the жаба");
  private static final Board BOARD = Board.parse("perslatgsineters");
  private static final String CODE =
      ShareCode.of(Challenge.of(GameMode.CLASSIC, BOARD, Language.english()).withDictionary(WORDS))
          .toString();
  private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

  @Test
  void isShortAndForgivesHowItIsTyped() {
    assertThat(CODE).matches("[0-9A-Z]{29}");
    ShareCode typed =
        ShareCode.parse(
            " "
                + CODE.substring(0, 9).toLowerCase(Locale.ROOT).replace('1', 'l').replace('0', 'o')
                + "-"
                + CODE.substring(9)
                + "\n");
    assertThat(typed)
        .isEqualTo(ShareCode.parse(CODE))
        .hasSameHashCodeAs(ShareCode.parse(CODE))
        .hasToString(CODE);
    assertThat(typed.board()).isEqualTo(BOARD);
    assertThat(typed.challenge(Language.english()).mode()).isEqualTo(GameMode.CLASSIC);
  }

  @Test
  void readsVersionOne() {
    List<List<String>> golden = Fixtures.table("stored/share-codes-1.tsv");
    assertThat(golden).hasSizeGreaterThan(4);
    for (List<String> row : golden) {
      ShareCode code = ShareCode.parse(row.get(0));
      Challenge challenge = received(code, WORDS);
      GameMode mode = challenge.mode();
      assertThat(
              List.of(
                  code.board().toString(),
                  mode.name(),
                  mode.timeLimit().map(Duration::toString).orElse("none"),
                  Integer.toString(mode.minLength()),
                  mode.scorer().toString(),
                  Integer.toString(challenge.maxLength().orElse(0))))
          .isEqualTo(row.subList(1, 7));
      assertThat(code.matches(challenge)).isTrue();
      assertThat(ShareCode.parse(code.toString())).isEqualTo(code);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Qu [Q] U / Th # Z", "жаба", "𐐀 [Ing] ñ", "abcdefghijklmnopqrstuvwxyz/"})
  void carriesAnyBoardAndRules(String text) {
    GameMode mode =
        GameMode.BIG
            .withTimeLimit(Duration.ofMillis(90_500))
            .withMinLength(17)
            .withScorer(Scorer.letterValues(Map.of("ж", 9)));
    ShareCode code =
        ShareCode.parse(
            ShareCode.of(
                    Challenge.of(mode, Board.parse(text), Language.english()).withDictionary(WORDS))
                .toString());
    assertThat(code.board()).isEqualTo(Board.parse(text));
    assertThat(received(code, WORDS).mode()).isEqualTo(mode);
  }

  @Test
  void aLanguagesOwnDiceTakeNoRoom() {
    Language spanish = Language.byId("es");
    GameMode mode = GameMode.SUPER_BIG.withDiceOf(spanish);
    String code = ShareCode.of(Challenge.of(mode, mode.roll(1), spanish)).toString();
    assertThat(code).hasSizeLessThan(60);
    assertThat(ShareCode.parse(code).challenge(spanish).mode()).isEqualTo(mode);
  }

  @Test
  void readsAndWritesVersionThree() {
    assertThat(Fixtures.table("stored/share-codes-3.tsv"))
        .hasSize(4)
        .allSatisfy(
            row -> {
              ShareCode code = ShareCode.parse(row.get(0));
              Challenge game = code.challenge(Language.byId(code.languageId()));
              assertThat(
                      Stream.of(
                              code,
                              game.board(),
                              game.mode(),
                              game.language(),
                              game.maxLength(),
                              game.mode().date(),
                              game.isHidden("cat"))
                          .map(Object::toString))
                  .isEqualTo(row);
            });
  }

  @Test
  void readsAndWritesVersionFour() {
    assertThat(Fixtures.table("stored/share-codes-4.tsv"))
        .hasSize(2)
        .allSatisfy(
            row -> {
              ShareCode code = ShareCode.parse(row.get(0));
              Challenge game = received(code, WORDS);
              assertThat(
                      Stream.of(ShareCode.of(game), game.board(), game.words(), game.bonusWords())
                          .map(Object::toString))
                  .isEqualTo(row);
            });
  }

  private static Challenge received(ShareCode code, Dictionary words) {
    return code.challenge(Language.english()).withDictionary(words);
  }

  @Test
  void detectsEveryWrongDigitSwapAndCut() {
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < CODE.length(); i++) {
      for (int digit = 0; digit < DIGITS.length(); digit++) {
        wrong.add(CODE.substring(0, i) + DIGITS.charAt(digit) + CODE.substring(i + 1));
      }
      wrong.add(CODE.substring(0, i));
      wrong.add(CODE.substring(0, i) + CODE.substring(i + 1));
      wrong.add(
          i == 0
              ? CODE + "0"
              : CODE.substring(0, i - 1)
                  + CODE.charAt(i)
                  + CODE.charAt(i - 1)
                  + CODE.substring(i + 1));
    }
    wrong.removeIf(CODE::equals);
    assertThat(wrong)
        .allSatisfy(
            code ->
                assertThatThrownBy(() -> ShareCode.parse(code))
                    .isInstanceOf(ParseException.class)
                    .hasMessageContaining("mistyped or cut short"));
    assertThatThrownBy(() -> ShareCode.parse("14?"))
        .hasMessage("\"?\" cannot be in a share code (line 1, column 3)");
  }

  @ParameterizedTest
  @CsvSource({
    "5,newer release",
    "311G,unknown options",
    "3110Y,unknown rule",
    "31100Z,unknown text",
    "111,ends early",
    "1010,1x1 to",
    "1119,unknown rules",
    "111Y0,a cap of 0",
    "1110Z0,a tile is",
    "1110000000,after its end",
    "1ZZZZZZZZZZZZZZZZZ,too long"
  })
  void refusesContentThatNoReleaseWrote(String digits, String cause) {
    Digits.Writer code = new Digits.Writer();
    digits.chars().forEach(digit -> code.digit(DIGITS.indexOf(digit)));
    assertThatThrownBy(() -> ShareCode.parse(code.withChecksum()))
        .isInstanceOf(ParseException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void reportsADictionaryThatGivesOtherWords() {
    ShareCode code = ShareCode.parse(CODE);
    assertThat(code.matches(received(code, Set.of("per", "pert", "sat", "elsewhere")::contains)))
        .isTrue();
    assertThat(code.matches(received(code, Fixtures.dictionary("per pert sit")))).isFalse();
  }

  @Test
  void carriesTheCap() {
    Challenge capped =
        Challenge.of(GameMode.CLASSIC, BOARD, Language.english())
            .withDictionary(WORDS)
            .withMaxLength(3);
    ShareCode code = ShareCode.parse(ShareCode.of(capped).toString());
    assertThat(received(code, WORDS).words()).isEqualTo(capped.words()).hasSize(2);
    assertThat(code.matches(received(code, Fixtures.dictionary("per pert sat")))).isTrue();
    assertThat(code.matches(received(code, Fixtures.dictionary("per sat")))).isFalse();
  }

  @Test
  void cannotCarryAScoringFunction() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                ShareCode.of(
                    Challenge.of(
                            GameMode.CLASSIC.withScorer(String::length), BOARD, Language.english())
                        .withDictionary(WORDS)))
        .withMessageContaining("scoring function");
  }

  @Test
  void anotherCapMakesAnotherCode() {
    ShareCode capped =
        ShareCode.of(
            Challenge.of(GameMode.CLASSIC, BOARD, Language.english())
                .withDictionary(WORDS)
                .withMaxLength(1));
    assertThat(ShareCode.parse(capped.toString()))
        .isEqualTo(capped)
        .isNotEqualTo(ShareCode.parse(CODE));
  }

  @Test
  void readsVersionTwo() {
    List<List<String>> rows = Fixtures.table("stored/share-codes-2.tsv");
    assertThat(rows).isNotEmpty();
    for (List<String> row : rows) {
      ShareCode code = ShareCode.parse(row.get(0));
      GameMode mode = code.challenge(Fixtures.language(code.languageId(), "cat")).mode();
      assertThat(
              Stream.of(
                      code.board(),
                      code.languageId(),
                      mode.clock(),
                      mode.isCommonWordsOnly(),
                      mode.scorer())
                  .map(Object::toString))
          .isEqualTo(row.subList(1, row.size()));
    }
  }
}
