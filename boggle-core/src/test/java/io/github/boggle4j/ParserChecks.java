package io.github.boggle4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import io.github.boggle4j.words.WordListReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.function.Function;

/** What must hold for any input to a parser. The property tests call these, and so can a fuzzer. */
public final class ParserChecks {
  private ParserChecks() {}

  public static void board(String text) {
    parsesOrRefuses(text, Board::parse);
  }

  public static void dice(String text) {
    parsesOrRefuses(text, DiceSet::parse);
  }

  public static void shareCode(String text) {
    parsesOrRefuses(text, ShareCode::parse);
  }

  private static void parsesOrRefuses(String text, Function<String, ?> parser) {
    Object value;
    try {
      value = parser.apply(text);
    } catch (ParseException e) {
      assertThat(Math.min(e.line(), e.column())).isPositive();
      return;
    }
    assertThat((Object) parser.apply(value.toString())).isEqualTo(value);
  }

  public static void wordList(byte[] bytes) {
    WordList list;
    try {
      list = WordListReader.standard().read(new ByteArrayInputStream(bytes), "the list");
    } catch (IOException e) {
      assertThat(e).hasMessageStartingWith("the list: ");
      return;
    }
    TrieDictionary trie = TrieDictionary.of(list);
    assertThat(list.words())
        .isNotEmpty()
        .allMatch(trie::contains)
        .allMatch(word -> list.folding().fold(word).equals(word));
    assertThat(trie.toWordList().words()).isEqualTo(list.words());
  }
}
