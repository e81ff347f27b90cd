package io.github.boggle4j.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.text.Folding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user can state in place of a guess. */
class ListLayoutTest {
  private static final WordListReader READER = WordListReader.standard();

  private static WordList read(WordListReader reader, String lines) throws IOException {
    return reader.read(new ByteArrayInputStream(lines.replace('¶', '\n').getBytes(UTF_8)), "list");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      plain       | ice cream¶hot dog¶cat        | cat
      definitions | cat a pet¶dog¶eel¶2. fox     | cat dog eel fox
      columns     | cat,pet¶dog¶eel¶hot dog,food | cat dog eel
      COLUMNS     | cat,pet                      | cat
      separated   | cat,dog¶eel,fox¶gnu,hen      | cat dog eel fox gnu hen
      separated   | cat dog¶eel                  | cat dog eel
      json        | Pets:¶["cat", "dog"]         | cat dog
      plain       | <?xml¶cat                    | cat
      """)
  void aStatedLayoutIsObeyed(String layout, String lines, String words) throws IOException {
    assertThat(read(READER.withLayout(layout), lines).words()).containsExactly(words.split(" "));
  }

  @Test
  void anUnknownLayoutListsTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> READER.withLayout("csv"))
        .withMessageContaining("[plain, columns, definitions, separated, json]");
  }

  @Test
  void aGuessThatSkipsManyLinesNamesTheMethod() throws IOException {
    String lines = "cat¶dog¶eel¶fox¶gnu a beast¶2 hen";
    assertThat(read(READER, lines).report())
        .hasToString(
            "kept 4 words; skipped 1 after a number (\"2 hen\"), 1 with several words (\"gnu a"
                + " beast\"); the layout was guessed to be plain (put one word on each line, or set another layout through withLayout)");
    assertThat(read(READER.withLayout("plain"), lines).report().notes()).isEmpty();
    assertThat(read(READER, "cat¶".repeat(99) + "ice cream¶hot dog").report().notes()).isEmpty();
  }

  @Test
  void aStatedEncodingIsObeyedAndAGarbledListNamesTheMethod() throws IOException {
    Charset latin2 = Charset.forName("ISO-8859-2");
    byte[] bytes = "rak\nręka\nłąka\n".getBytes(latin2);
    assertThat(READER.withEncoding(latin2).read(new ByteArrayInputStream(bytes), "list").words())
        .containsExactly("rak", "ręka", "łąka");
    assertThatIOException()
        .isThrownBy(() -> READER.read(new ByteArrayInputStream(bytes), "list"))
        .withMessageContainingAll("list: ", "withEncoding", "windows-1252");
  }

  @Test
  void aListenerHearsTheWordsAsWrittenAndInOrder() throws IOException {
    List<String> heard = new ArrayList<>();
    read(
        READER.withEntryListener((entry, line) -> heard.add(entry)),
        "My list¶the¶Straße¶it's¶of¶été 12¶and");
    assertThat(heard).containsExactly("the", "Straße", "of", "été", "and");
  }

  @Test
  void aTurkishListNamesItsMethod() {
    List<String> words = List.of("kır", "kir");
    assertThat(READER.of(words).report().notes())
        .singleElement()
        .asString()
        .contains("withTurkishI");
    assertThat(READER.withFolding(Folding.standard().withTurkishI()).of(words).report().notes())
        .isEmpty();
  }

  @Test
  void aReplacedSignDoesNotCostAWord() throws IOException {
    Folding catalan = Folding.standard().withReplacement("·", "");
    assertThat(read(READER.withFolding(catalan), "cel·la¶cel¶·").words())
        .containsExactly("cel", "cella");
  }

  @Test
  void anObjectOfArraysSaysThatOnlyItsKeysWereRead() throws IOException {
    assertThat(read(READER, "{\"pets\": [\"cat\", {\"dog\": 1}], \"fish\": []}").report())
        .hasToString("kept 2 words; only the keys of the JSON object were read");
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", ",", ", ", ";", "\t", "|"})
  void aLongListOnOneLineIsReadWhole(String separator) throws IOException {
    List<String> words = English.dictionary().toWordList().words().subList(0, 130_000);
    assertThat(read(READER, String.join(separator, words)).words()).isEqualTo(words);
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t", "|"})
  void furtherColumnsOfWordsAreReportedWhateverPartsThem(String separator) throws IOException {
    String table = "cat/dog/eel¶fox/gnu/hen¶ant/bee/cow".replace("/", separator);
    assertThat(read(READER, table).words()).containsExactly("ant", "cat", "fox");
    assertThat(read(READER, table).report().toString()).contains("only the first", "withLayout");
    assertThat(read(READER.withLayout(ListLayout.SEPARATED), table).words()).hasSize(9);
  }
}
