package io.github.boggle4j.examples.cli;

import static io.github.boggle4j.examples.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackCommandTest {
  private static final String WORDS = "cat\ncats\ncote\ncôte\ncôté\nété\nBill\nbill\nStraße\nzut\n";

  @TempDir Path folder;

  @BeforeEach
  void writeAList() throws IOException {
    write("words", WORDS);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** Runs a command in which @ stands for the folder. */
  private Run command(String line) {
    return run(
        Stream.of(line.split(" "))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) + "" : word)
            .toArray(String[]::new));
  }

  private Language pack(String options) throws IOException {
    assertThat(command("pack --dictionary @words --output @my.pack " + options))
        .extracting(Run::status, Run::err)
        .containsExactly(0, "");
    return Language.read(folder.resolve("my.pack"));
  }

  @Test
  void aPackGivesWhatItsListGives() throws IOException {
    pack("--fold-accents");
    assertThat(command("solve cats/eteo --language @my.pack"))
        .isEqualTo(command("solve cats/eteo --dictionary @words --fold-accents"))
        .matches(run -> run.out().contains("\nete\n"));
    assertThat(command("roll --seed 1 --language @my.pack").out())
        .matches("[ABCEILORSTUZ /]{37}\n");
  }

  @Test
  void wordsAreShownAsTheListWritesThem() throws IOException {
    assertThat(Stream.of("ete", "cote", "bill", "strasse").map(pack("--fold-accents")::spelling))
        .containsExactly("été", "cote", "bill", "Straße");
    write("words", "ÉTÉ\nCAT\n");
    assertThat(Stream.of("ete", "cat").map(pack("--fold-accents")::spelling))
        .containsExactly("été", "cat");
  }

  @Test
  void theTopOfAFrequencyListIsCommonAndPicksTheSpelling() throws IOException {
    write("counts", "zut 900\nabsent 800\ncôté 70\ncôte 60\ncat 5\ncats 1\n");
    Language language = pack("--fold-accents --frequency @counts --common 3");
    assertThat(language.dictionary().toWordList().words().stream().filter(language::isCommon))
        .containsExactly("cat", "cote", "zut");
    assertThat(language.spelling("cote")).isEqualTo("côté");
  }

  @Test
  void anAlphabeticalListHasNoTop() throws IOException {
    write("words", "aa ab ad ae ag ah ai al am an ar as".replace(' ', '\n'));
    assertThat(command("pack --dictionary @words --frequency @words --common 5 --output @p").err())
        .contains("alphabetical", "--common 12");
    assertThat(pack("--frequency @words").isCommon("as")).isTrue();
  }

  @Test
  void hiddenWordsAndDiceAreStored() throws IOException {
    write("rude", "# mine\nZUT\n");
    write("dice.txt", "AB CD EF GH");
    Language language = pack("--hide @rude --dice master --dice @dice.txt");
    assertThat(Stream.of("zut", "cat").filter(language::isHidden)).containsExactly("zut");
    assertThat(language.dice(5, 5)).isEqualTo(DiceSet.MASTER);
    assertThat(language.dice(2, 2)).isEqualTo(DiceSet.parse("AB CD EF GH"));
    assertThat(pack("--plain-q").notation().hasPlainQ()).isTrue();
    assertThat(folder.toFile().list()).containsOnly("words", "rude", "dice.txt", "my.pack");
  }

  @ParameterizedTest
  @CsvSource({
    "@NL.pack,nl",
    "@my+words.v2.bin,my-words-v2",
    "@fr.pack,own-fr",
    "@+.pack,own",
    "@x --id dutch,dutch"
  })
  void theIdComesFromTheOutputsName(String output, String id) {
    assertThat(command("pack --dictionary @words --output " + output).out())
        .endsWith(": the language " + id + "; words 9, common 9, hidden 0\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --output @old                                      | give --dictionary
      --dictionary @words                                | --output
      --dictionary @words --output @words                | would replace
      --dictionary @words --output @old --hide @old      | would replace
      --dictionary @words --output @                     | a folder, not a file
      --dictionary @words --output @absent/pack          | no such folder
      --dictionary @words --output @old --hide @absent   | no such file
      --dictionary @words --output @old --dice klingon   | unknown dice
      --dictionary @words --output @old --id fr          | a shipped language
      --dictionary @words --output @old --id A!          | a to z
      --dictionary @words --output @old --common 0       | at least 1
      --dictionary @words --output @new --frequency @old | none of the dictionary's words
      """)
  void aRefusalNamesItsCauseAndChangesNoFile(String options, String cause) throws IOException {
    write("old", "earlier");
    Run run = command("pack " + options);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(folder.toFile().list()).containsOnly("words", "old");
    assertThat(folder.resolve("old")).hasContent("earlier");
    assertThat(Files.readString(folder.resolve("words"))).isEqualTo(WORDS);
  }
}
