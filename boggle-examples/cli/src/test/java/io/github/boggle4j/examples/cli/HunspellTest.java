package io.github.boggle4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.language.Language;
import io.github.boggle4j.text.Folding;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HunspellTest {
  private static final String PLURAL = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n";

  @TempDir Path folder;

  private Run pack(String aff, String dic, String... options) throws IOException {
    Files.writeString(folder.resolve("x.aff"), aff);
    Files.writeString(folder.resolve("x.dic"), dic.lines().count() + "\n" + dic);
    Stream<String> command =
        Stream.of(
            "pack",
            "--dictionary",
            folder.resolve("x.dic").toString(),
            "--output",
            folder.resolve("x.pack").toString());
    return Run.run(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
  }

  private List<String> spellings() throws IOException {
    Language language = Language.read(folder.resolve("x.pack"));
    return language.dictionary().toWordList().words().stream().map(language::spelling).toList();
  }

  @Test
  void aStemThatMayAlsoBeginACompoundIsAWord() throws IOException {
    pack(PLURAL + "COMPOUNDBEGIN B\nONLYINCOMPOUND O\nNEEDAFFIX N\n", "hus/BS\nkyrko/BO\nbyxa/NS");
    assertThat(spellings()).containsExactly("byxas", "hus", "huss");
  }

  @Test
  void aForbiddenWordTakesNoOtherWordsFormWithIt() throws IOException {
    pack(
        PLURAL + "SFX E Y 1\nSFX E 0 es .\nFORBIDDENWORD F\n",
        "cat/F\ncate/S\nfoxe/F\nfox/E\ndog/S\ndogs/F");
    assertThat(spellings()).containsExactly("cate", "cates", "dog", "fox", "foxes");
  }

  @Test
  void eachOfTwoEntriesThatAreSpelledAlikeGivesItsForms() throws IOException {
    pack(PLURAL + "SFX D Y 1\nSFX D 0 ed .\n", "walk/S po:noun\nwalk/D\tpo:verb");
    assertThat(spellings()).containsExactly("walk", "walked", "walks");
  }

  @Test
  void namesStayOutUnlessTheyAreAskedFor() throws IOException {
    String dic = "Haus\nAuto/S\ngut\nNATO";
    assertThat(pack(PLURAL, dic).err()).contains("3 of 4 entries", "--keep-capitalised");
    assertThat(spellings()).containsExactly("gut");
    assertThat(pack(PLURAL, dic, "--keep-capitalised").err()).doesNotContain("--keep-capitalised");
    assertThat(spellings()).contains("Auto", "Autos", "gut", "Haus");
  }

  @Test
  void endlessFormsAreRefusedAndWriteNothing() throws IOException {
    StringBuilder aff = new StringBuilder("SET UTF-8\n");
    for (String rule : List.of("SFX A 0 %s/B .", "SFX B 0 %s .", "PFX C 0 %s .")) {
      aff.append(rule, 0, 5).append(" Y 100\n");
      for (int i = 0; i < 100; i++) {
        aff.append(rule.formatted("" + (char) ('a' + i / 10) + (char) ('a' + i % 10))).append('\n');
      }
    }
    Run run = pack(aff.toString(), "stem/AC");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("x.dic", "too many forms");
    assertThat(folder.resolve("x.pack")).doesNotExist();
  }

  @Test
  void aDamagedAffixFileIsNamed() throws IOException {
    assertThat(pack("SET UTF-8\nFLAG odd\n", "cat/S").err()).contains("x.aff", "no valid Hunspell");
  }

  @Test
  void aTerminalSeesProgressAndASlowReadAdvisesAPack() throws IOException {
    pack(PLURAL, "cat/S\ndog/S");
    StringWriter err = new StringWriter();
    AtomicLong now = new AtomicLong();
    Console terminal =
        new Console(InputStream.nullInputStream(), new StringWriter(), new PrintWriter(err), true);
    new DicReader(terminal, () -> now.addAndGet(1_000_000_000), true)
        .read(folder.resolve("x.dic"), null, Folding.standard(), false);
    assertThat(err.toString()).contains("] expanding x.dic", "the pack command");
  }
}
