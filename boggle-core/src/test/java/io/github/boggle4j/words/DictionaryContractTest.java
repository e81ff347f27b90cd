package io.github.boggle4j.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.text.Folding;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** One contract, run over both dictionaries. */
@ParameterizedClass
@ValueSource(strings = {"trie", "hashset"})
class DictionaryContractTest {
  private final boolean trie;

  DictionaryContractTest(String kind) {
    this.trie = kind.equals("trie");
  }

  private PrefixDictionary of(String... words) {
    return trie ? TrieDictionary.of(List.of(words)) : HashSetDictionary.of(List.of(words));
  }

  private PrefixDictionary of(WordList list) {
    return trie ? TrieDictionary.of(list) : HashSetDictionary.of(list);
  }

  private static WordList listOf(PrefixDictionary dictionary) {
    return dictionary instanceof TrieDictionary words
        ? words.toWordList()
        : ((HashSetDictionary) dictionary).toWordList();
  }

  @Test
  void containsWholeWordsOnly() {
    PrefixDictionary words = of("cat", "cats", "dog", "a");
    assertThat(Stream.of("cat", "CAT", "cats", "dog", "a")).allMatch(words::contains);
    assertThat(Stream.of("", "ca", "catss", "x", "語", "c t")).noneMatch(words::contains);
  }

  @Test
  void knowsEveryPrefixIncludingTheWordItself() {
    PrefixDictionary words = of("cat", "𐐨𐐩");
    assertThat(Stream.of("", "c", "ca", "cat", "𐐨")).allMatch(words::hasPrefix);
    assertThat(Stream.of("a", "cats", "cx", "𐐩", "\uD801")).noneMatch(words::hasPrefix);
  }

  @Test
  void foldsEntriesAndSkipsUnusableOnes() {
    PrefixDictionary words =
        of(
            "\uFEFFCAT ",
            "cat",
            "Straße",
            "cafe\u0301",
            "",
            "# note",
            "it's",
            "x-ray",
            "b2b",
            "ice cream",
            "dog 12",
            "z".repeat(129),
            "y".repeat(128));
    assertThat(listOf(words).words())
        .containsExactly("café", "cat", "dog", "strasse", "y".repeat(128));
    assertThat(words.toString()).endsWith("[5 words]");
  }

  @Test
  void refusesAListWithNoUsableWord() {
    assertThatIllegalArgumentException().isThrownBy(() -> of()).withMessage("no usable word");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of("it's"))
        .withMessageContaining("apostrophe");
  }

  @Test
  void listsCanBeMergedAndWordsDenied() {
    WordList list =
        listOf(of("cat", "dog")).plus(List.of("EEL", "cat")).minus(List.of(" Dog", "absent"));
    assertThat(Solver.of(of(list)).solve(Board.parse("cat/dog/eel")).words())
        .containsExactly("cat", "eel");
    assertThatIllegalArgumentException().isThrownBy(() -> list.minus(list.words()));
  }

  @Test
  void itsFoldingIsAppliedToTiles() {
    PrefixDictionary french =
        of(
            WordListReader.standard()
                .withFolding(Folding.standard().withoutAccents())
                .of(List.of("été", "cœur", "niño", "Straße")));
    assertThat(Solver.of(french).solve(Board.parse("È T E # / C Œ U R / N I N O")).words())
        .containsExactly("coeur", "ete");
    assertThat(Solver.of(french).solve(Board.parse("S T R A S S E")).words())
        .containsExactly("strasse");
    assertThat(listOf(french).folding()).isEqualTo(french.folding());
  }
}
