package io.github.boggle4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import io.github.boggle4j.words.WordListReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.function.Function;

/**
 * What must hold for any input to a parser. The property tests call these, and so can a fuzzer.
 * Each returns whether the input was accepted.
 */
public final class ParserChecks {
  private ParserChecks() {}

  public static boolean board(String text) {
    return parsesOrRefuses(text, Board::parse);
  }

  public static boolean dice(String text) {
    return parsesOrRefuses(text, DiceSet::parse);
  }

  public static boolean shareCode(String text) {
    return parsesOrRefuses(text, ShareCode::parse);
  }

  public static boolean savedRound(String text) {
    return parsesOrRefuses(text, saved -> SavedRound.parse(saved).toText());
  }

  public static boolean savedMatch(String text) {
    return parsesOrRefuses(text, saved -> SavedMatch.parse(saved).toText());
  }

  private static boolean parsesOrRefuses(String text, Function<String, ?> parser) {
    Object value;
    try {
      value = parser.apply(text);
    } catch (ParseException e) {
      assertThat(Math.min(e.line(), e.column())).isPositive();
      return false;
    }
    assertThat((Object) parser.apply(value.toString())).isEqualTo(value);
    return true;
  }

  public static boolean wordList(byte[] bytes) {
    WordList list;
    try {
      list = WordListReader.standard().read(new ByteArrayInputStream(bytes), "the list");
    } catch (IOException e) {
      assertThat(e).hasMessageStartingWith("the list: ");
      return false;
    }
    TrieDictionary trie = TrieDictionary.of(list);
    assertThat(list.words())
        .isNotEmpty()
        .allMatch(trie::contains)
        .allMatch(word -> list.folding().fold(word).equals(word));
    assertThat(trie.toWordList().words()).isEqualTo(list.words());
    return true;
  }
}
