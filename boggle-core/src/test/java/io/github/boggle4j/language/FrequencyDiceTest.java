package io.github.boggle4j.language;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrequencyDiceTest {
  private static final WordList ENGLISH = English.dictionary().toWordList();
  private static final int BOXED_MEDIAN = medianWords(Language.english());

  private static int medianWords(Language language) {
    Solver solver = Solver.of(language.dictionary());
    return language
        .dice(4, 4)
        .rolls(1)
        .limit(1001)
        .mapToInt(board -> solver.solve(board).words().size())
        .sorted()
        .toArray()[500];
  }

  /** English, written letter for letter in an alphabet, stands in for a language that uses it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "abcdefghijklmnopqrstuvwxyz",
        "абцдефгхижклмнопщрстувшчыз",
        "αβψδεφγχιξκλμνοπϙρστυϝϸθηζ"
      })
  void madeDiceGiveAsManyWordsAsTheBoxedOnes(String alphabet) {
    List<String> words = new ArrayList<>();
    for (String word : ENGLISH.words()) {
      StringBuilder written = new StringBuilder();
      word.chars().forEach(letter -> written.append(alphabet.charAt(letter - 'a')));
      words.add(written.toString());
    }
    assertThat(medianWords(Language.of("made", WordList.of(words))))
        .isGreaterThanOrEqualTo(BOXED_MEDIAN);
  }

  @Test
  void theSameWordsInAnyOrderGiveTheSameDice() {
    List<String> words = new ArrayList<>(ENGLISH.words().subList(0, 5000));
    DiceSet dice = Language.of("one", WordList.of(words)).dice(5, 5);
    Collections.reverse(words);
    assertThat(Language.of("other", WordList.of(words)).dice(5, 5)).isEqualTo(dice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"aaa", "brr", "תודה", "ねこ"})
  void anyListFillsAnyBoard(String word) {
    Language language = Language.of("tiny", WordList.of(List.of(word)));
    for (int side : new int[] {1, 2, 7}) {
      assertThat(language.dice(side, side).roll(1).tiles())
          .hasSize(side * side)
          .allMatch(tile -> word.contains(tile.letters()));
    }
  }
}
