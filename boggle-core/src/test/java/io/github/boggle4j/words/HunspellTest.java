package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HunspellTest {
  @TempDir Path folder;

  private Path write(String aff, String dic, String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    Files.writeString(folder.resolve("xx.aff"), aff.replace('¶', '\n'), charset);
    return Files.writeString(folder.resolve("xx.dic"), dic.replace('¶', '\n'), charset);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SET UTF-8                              | X  | N  | C  | AB    | AX   | NA   | C
      FLAG UTF-8                             | Ж  | 𐐀  | é  | 𐐨e    | AЖ   | A𐐀   | é
      FLAG long                              | Xx | Nn | Cc | AXxB  | AaXx | NnAa | Cc
      FLAG num                               | 1  | 20 | 3  | 12,31 | 12,1 | 20,5 | 3
      AF 4¶AF AB # 1¶AF AX # 2¶AF NA¶AF C    | X  | N  | C  | 1     | 2    | 3    | 4
      """)
  void stemsThatAreNoWordsAreSkippedInEachFlagFormat(
      String format,
      String forbidden,
      String needsAffix,
      String inCompounds,
      String cat,
      String tac,
      String oct,
      String ato)
      throws IOException {
    String aff =
        "%s¶FORBIDDENWORD %s¶NEEDAFFIX\t%s # a remark¶ONLYINCOMPOUND %s"
            .formatted(format, forbidden, needsAffix, inCompounds);
    String dic = "5¶cat/%s¶coat¶tac/%s po:noun¶oct/%s¶ato/%s".formatted(cat, tac, oct, ato);
    WordList list = WordList.read(write(aff, dic, "UTF-8"));
    assertThat(list.words()).containsExactly("cat", "coat");
    assertThat(list.report())
        .hasToString(
            "kept 2 words; skipped 1 that the .aff forbids (\"tac\"), 2 that need an affix or a"
                + " compound (\"oct\"); Hunspell affixes are not expanded, so only the stems are words");
  }

  @Test
  void anAffixThatChangesNothingMakesAWordOfItsStem() throws IOException {
    String aff =
        "NEEDAFFIX N¶ONLYINCOMPOUND C¶SFX S Y 2¶SFX S 0 0 .¶SFX S 0 s .¶SFX V er er/L er¶"
            + "SFX W er ers er¶SFX J 0 0/C .¶";
    String dic = "5¶/ a remark¶chat/SN¶aimer/NV¶alger/NW¶haus/NJ¶schul/CS";
    WordList list = WordList.read(write(aff, dic, "UTF-8"));
    assertThat(list.words()).containsExactly("aimer", "chat");
    assertThat(list.report().skipped()).singleElement().asString().startsWith("3 that need");
  }

  @ParameterizedTest
  @CsvSource({
    "ISO8859-2,ISO-8859-2,ręka",
    "microsoft-cp1251,windows-1251,жаба",
    "KOI8-R,KOI8-R,жаба"
  })
  void theAffNamesTheEncoding(String name, String encoding, String word) throws IOException {
    assertThat(WordList.read(write("SET " + name, "1¶" + word, encoding)).words())
        .containsExactly(word);
  }

  @Test
  void anUnknownEncodingIsRefusedUnlessAnotherIsStated() throws IOException {
    Path dic = write("SET MARTIAN", "1¶ręka", "UTF-8");
    assertThatIOException()
        .isThrownBy(() -> WordList.read(dic))
        .withMessageContainingAll("xx.aff", "MARTIAN", "--encoding");
    assertThat(WordListReader.standard().withEncoding(Charset.forName("UTF-8")).read(dic).words())
        .containsExactly("ręka");
  }

  @Test
  void aCommentMayFollowTheCount() throws IOException {
    Path dic = Files.writeString(folder.resolve("alone.dic"), "2 # by hand\ncat/1\nact/2,3\n");
    assertThat(WordList.read(dic).words()).containsExactly("act", "cat");
    assertThat(WordList.read(dic).report().skipped()).isEmpty();
  }
}
