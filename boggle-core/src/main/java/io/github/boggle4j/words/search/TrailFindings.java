package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.trie.Trie;
import java.util.List;

/** What the tuned search finds: ranks and trails, which become words and paths on demand. */
final class TrailFindings extends RankFindings {
  /** Stands for the trail of a word that is too long for one. */
  private static final long NO_TRAIL = 0;

  private final TrailReader reader;
  private final long[] trails;
  private final int score;

  /** Scores the words. One that was met on several trails keeps the best, or the first of those. */
  TrailFindings(Trie trie, Board board, WordLog log, SearchRules rules) {
    super(
        trie,
        new BoardScorer(rules.scoring().scorer, board, trie.folding()),
        new int[log.sort(trie, rules)]);
    ScoreTables scoring = rules.scoring();
    this.reader = new TrailReader(board, trie.folding(), scoring.letters);
    this.trails = new long[ranks.length];
    boolean byTables = reader.canScore && !scoring.needsWords;
    long total = 0;
    for (int entry = 0; entry < log.size; entry++) {
      int rank = log.rank(entry);
      int index = log.place(rank);
      int length = trie.length(rank);
      boolean isFirst = ranks[index] == 0;
      long trail = length > reader.maxTiles ? NO_TRAIL : log.trails[entry];
      int worth;
      if (trail == NO_TRAIL) {
        worth = isFirst ? pointsOfLongWord(trie.word(rank)) : points[index];
      } else if (byTables) {
        worth = reader.points(trail, length, scoring);
      } else {
        String word = reader.canSpell ? reader.word(trail, reader.newBuffer()) : trie.word(rank);
        worth = scorer.points(word, reader.cells(trail));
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

  private int pointsOfLongWord(String word) {
    return scorer.pathMatters ? scorer.points(word, findCells(word)) : scorer.points(word);
  }

  @Override
  Spelling newSpelling() {
    return reader.canSpell ? new TrailSpelling() : new Spelling();
  }

  private final class TrailSpelling extends Spelling {
    private final char[] buffer = reader.newBuffer();

    @Override
    public String apply(int index) {
      return trails[index] != NO_TRAIL ? reader.word(trails[index], buffer) : super.apply(index);
    }
  }

  @Override
  List<Cell> cellsAt(int index) {
    return trails[index] != NO_TRAIL
        ? reader.cells(trails[index])
        : findCells(trie.word(ranks[index]));
  }

  private List<Cell> findCells(String word) {
    return scorer.bestPath(word, PathValidator.of(scorer.board, scorer.folding)).get().cells();
  }

  @Override
  public int score() {
    return score;
  }
}
