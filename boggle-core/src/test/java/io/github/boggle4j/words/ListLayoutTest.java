package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.text.Folding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user can state in place of a guess. */
class ListLayoutTest {
  private static final WordListReader READER = WordListReader.standard();

  private static WordList read(WordListReader reader, String lines) throws IOException {
    return reader.read(new StringReader(lines.replace('¶', '\n')), "list");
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
      hunspell    | cat/S¶dog/SM                 | cat dog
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
        .withMessageContaining("[plain, columns, definitions, separated, json, hunspell]");
  }

  @Test
  void aGuessThatSkipsManyLinesNamesTheOption() throws IOException {
    String lines = "cat¶dog¶eel¶fox¶gnu a beast¶2 hen";
    assertThat(read(READER, lines).report())
        .hasToString(
            "kept 4 words; skipped 1 after a number (\"2 hen\"), 1 with several words (\"gnu a"
                + " beast\"); the layout was guessed to be plain; withLayout or --layout sets it");
    assertThat(read(READER.withLayout("plain"), lines).report().notes()).isEmpty();
    assertThat(read(READER, "cat¶".repeat(99) + "ice cream¶hot dog").report().notes()).isEmpty();
    assertThatIOException()
        .isThrownBy(() -> read(READER, "cat dog eel"))
        .withMessageContaining("--layout");
  }

  @Test
  void aStatedEncodingIsObeyedAndAGarbledListNamesTheOption() throws IOException {
    Charset latin2 = Charset.forName("ISO-8859-2");
    byte[] bytes = "rak\nręka\nłąka\n".getBytes(latin2);
    assertThat(READER.withEncoding(latin2).read(new ByteArrayInputStream(bytes), "list").words())
        .containsExactly("rak", "ręka", "łąka");
    assertThat(READER.read(new ByteArrayInputStream(bytes), "list").report().toString())
        .contains("read as Latin-1", "--encoding");
  }

  @Test
  void aListenerHearsTheWordsAsWrittenAndInOrder() throws IOException {
    List<String> heard = new ArrayList<>();
    read(READER.withEntryListener(heard::add), "My list¶the¶Straße¶it's¶of¶été 12¶and");
    assertThat(heard).containsExactly("the", "Straße", "of", "été", "and");
  }

  @Test
  void aTurkishListNamesItsOption() {
    List<String> words = List.of("kır", "kir");
    assertThat(READER.of(words).report().notes()).singleElement().asString().contains("--turkish");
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
}
