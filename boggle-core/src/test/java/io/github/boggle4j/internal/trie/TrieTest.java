package io.github.boggle4j.internal.trie;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrieTest {
  private static Trie trie(Collection<String> words) {
    return (Trie) TrieDictionary.of(words);
  }

  @Test
  void wordsShareTheirEndings() {
    // NONE; t and w; and one each for a, l, k and s.
    assertThat(trie(List.of("talk", "talks", "walk", "walks")).nodes).hasSize(7);
  }

  /** With 20 bits each for the index and the rank, even the Latin letters take several codes. */
  @ParameterizedTest
  @CsvSource({"97, 3, 2000", "97, 26, 550000", "1072, 32, 20000", "19968, 6000, 20000"})
  void ranksWordsAndLengthsAgreeOnAnyAlphabet(int first, int letters, int count) {
    Random random = new Random(letters);
    Set<String> words = new TreeSet<>();
    while (words.size() < count) {
      int[] word = random.ints(1 + random.nextInt(10), first, first + letters).toArray();
      words.add(new String(word, 0, word.length));
    }
    Trie trie = trie(words);
    int rank = 0;
    for (String word : words) {
      rank++;
      if (trie.rank(word) != rank
          || trie.length(rank) != word.length()
          || !trie.word(rank).equals(word)) {
        throw new AssertionError(word + " does not have rank " + rank);
      }
    }
    assertThat(trie.size()).isEqualTo(count);
    assertThat(trie.alphabet.codes < letters).isEqualTo(letters > 3);

    Dictionary plain = words::contains;
    for (int side : new int[] {4, 6, 8}) {
      Board board =
          Board.of(
              side,
              side,
              random
                  .ints((long) side * side, first, first + letters)
                  .mapToObj(letter -> Tile.of(Character.toString(letter)))
                  .toList());
      assertThat(Solver.of(trie).withMinLength(1).withMaxLength(5).solve(board).words())
          .isNotEmpty()
          .isEqualTo(DfsSolver.of(plain, 5).withMinLength(1).solve(board).words());
    }
  }
}
