package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.WordList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FamilyFilterTest {
  private static final Board BOARD = Board.parse("cat/dog");

  @Test
  void whatOneFilterPassedIsStillHiddenByAnotherOnTheSameWords() {
    Language open = Language.of("xx", WordList.of(List.of("cat", "dog")));
    Language strict = open.withHiddenWords(List.of("dog"));

    for (int turn = 0; turn < 2; turn++) {
      Challenge all = Challenge.of(GameMode.CLASSIC, BOARD, open);
      assertThat(words(all)).containsExactly("cat", "dog");
      assertThat(words(all.withHiddenWords("cat"::equals))).containsExactly("dog");
      GameMode commonOnly = GameMode.CLASSIC.withCommonWordsOnly();
      assertThat(words(Challenge.of(commonOnly, BOARD, open.withCommonWords(List.of("dog")))))
          .containsExactly("dog");
      assertThat(words(Challenge.of(GameMode.CLASSIC, BOARD, strict))).containsExactly("cat");
      assertThat(words(Challenge.of(GameMode.CLASSIC, BOARD, strict))).containsExactly("cat");
    }
  }

  private static List<String> words(Challenge challenge) {
    return challenge.words().stream().map(ScoredWord::word).toList();
  }
}
