package io.github.boggle4j.words;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.score.table.Points;
import io.github.boggle4j.words.search.SearchRules;
import io.github.boggle4j.words.search.TrieSearch;

/** The solver that {@link Solver#of} gives for a trie. */
final class TrieSolver implements Solver {
  private final TrieDictionary dictionary;
  private final SearchRules rules;
  private final TrieSearch search;

  TrieSolver(TrieDictionary dictionary, SearchRules rules) {
    this.dictionary = dictionary;
    this.rules = rules;
    this.search = new TrieSearch(dictionary.trie(), dictionary.folding(), rules);
  }

  @Override
  public Solution solve(Board board) {
    return new Solution(board, search.find(board), dictionary.folding());
  }

  @Override
  public int score(Board board) {
    return Points.toInt(search.points(board));
  }

  @Override
  public Dictionary dictionary() {
    return dictionary;
  }

  @Override
  public Solver withMinLength(int letters) {
    return new TrieSolver(dictionary, rules.withMinLength(letters));
  }

  @Override
  public Solver withMaxLength(int letters) {
    return new TrieSolver(dictionary, rules.withMaxLength(letters));
  }

  @Override
  public Solver withScorer(Scorer scorer) {
    return new TrieSolver(dictionary, rules.withScorer(scorer));
  }

  @Override
  public Solver withWorkLimit(long steps) {
    return new TrieSolver(dictionary, rules.withWorkLimit(steps));
  }
}
