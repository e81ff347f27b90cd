package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.trie.ExcludedRanks;
import io.github.boggle4j.internal.trie.Trie;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the tuned search finds: ranks and trails, which become words and paths on demand. */
final class TrailFindings extends Findings {
  /** Stands for the trail of a word that is too long for one. */
  private static final long NO_TRAIL = 0;

  private static final BitSet NO_RANKS = new BitSet();

  private final Trie trie;
  private final ScoreTables scoring;
  private final TrailReader reader;
  private final int[] ranks;
  private final long[] trails;
  private final int[] points;
  private final int score;

  /** Threads may race to fill this. It is safe to publish so, as the list's field is final. */
  private @Nullable List<String> words;

  /** Scores the words. One that was met on several trails keeps the best, or the first of those. */
  TrailFindings(Trie trie, Board board, WordLog log, SearchRules rules) {
    super(board, trie.folding());
    this.trie = trie;
    this.scoring = rules.scoring();
    this.reader = new TrailReader(board, folding, scoring.letters);
    this.ranks = new int[log.sort(trie, rules)];
    this.trails = new long[ranks.length];
    this.points = new int[ranks.length];
    BoardScorer function = scoring.isFunction ? scorer() : null;
    long total = 0;
    for (int entry = 0; entry < log.size; entry++) {
      int rank = log.rank(entry);
      int index = log.place(rank);
      int length = trie.length(rank);
      boolean isFirst = ranks[index] == 0;
      long trail = length > reader.maxTiles ? NO_TRAIL : log.trails[entry];
      int worth;
      if (trail == NO_TRAIL) {
        worth = isFirst ? pointsOfLongWord(rank) : points[index];
      } else if (function == null) {
        worth = reader.points(trail, length, scoring);
      } else {
        worth = function.points(word(rank, trail, reader.newBuffer()), reader.path(trail));
      }
      if (isFirst || worth > points[index]) {
        total += (long) worth - points[index];
        ranks[index] = rank;
        trails[index] = trail;
        points[index] = worth;
      }
    }
    this.score = Math.toIntExact(total);
  }

  private BoardScorer scorer() {
    return new BoardScorer(scoring.scorer, board, folding);
  }

  private int pointsOfLongWord(int rank) {
    String word = trie.word(rank);
    return scorer().points(word, () -> findPath(word));
  }

  private String word(int rank, long trail, char[] buffer) {
    return reader.canSpell && trail != NO_TRAIL ? reader.word(trail, buffer) : trie.word(rank);
  }

  @Override
  TilePath pathAt(int index) {
    return trails[index] != NO_TRAIL
        ? reader.path(trails[index])
        : findPath(trie.word(ranks[index]));
  }

  private TilePath findPath(String word) {
    return scorer().bestPath(word, PathValidator.of(board, folding)).get();
  }

  @Override
  int pointsAt(int index) {
    return points[index];
  }

  @Override
  public int wordCount() {
    return ranks.length;
  }

  @Override
  public int score() {
    return score;
  }

  @Override
  public void forEach(WordAction action) {
    forEachExcept(NO_RANKS, action);
  }

  @Override
  public void forEach(Predicate<String> wanted, WordAction action) {
    if (wanted instanceof ExcludedRanks excluded && excluded.trie().equals(trie)) {
      forEachExcept(excluded.ranks(), action);
    } else {
      super.forEach(wanted, action);
    }
  }

  private void forEachExcept(BitSet skipped, WordAction action) {
    char[] buffer = reader.newBuffer();
    for (int index = 0; index < ranks.length; index++) {
      if (!skipped.get(ranks[index])) {
        action.accept(word(ranks[index], trails[index], buffer), points[index], pathAt(index));
      }
    }
  }

  @Override
  public List<String> words() {
    List<String> known = words;
    if (known == null) {
      String[] spelled = new String[ranks.length];
      char[] buffer = reader.newBuffer();
      for (int index = 0; index < ranks.length; index++) {
        spelled[index] = word(ranks[index], trails[index], buffer);
      }
      known = Collections.unmodifiableList(Arrays.asList(spelled));
      words = known;
    }
    return known;
  }
}
