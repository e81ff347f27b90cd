package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.internal.grid.Grid;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.trie.Speller;
import io.github.boggle4j.internal.trie.Trie;
import io.github.boggle4j.words.Solution;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The words that the {@link Sweep} has found, each with its best path so far, in one array. */
final class PathPool {
  /** A record is the points, the number of tiles, and then their places. */
  private static final int HEADER = 2;

  private final Trie trie;
  private final Grid grid;
  private final BitSet found = new BitSet();

  /** By rank: where the word's record starts. */
  private final int[] records;

  private int[] pool = new int[1 << 12];
  private int size;

  PathPool(Trie trie, Grid grid) {
    this.trie = trie;
    this.grid = grid;
    this.records = new int[trie.size() + 1];
  }

  /** Keeps the path at the end of {@code places}, unless the word has one that is worth as much. */
  void keep(int rank, int[] places, int tiles, int points) {
    if (found.get(rank) && pool[records[rank]] >= points) {
      return;
    }
    if (size + HEADER + tiles > pool.length) {
      pool = Arrays.copyOf(pool, 2 * pool.length);
    }
    found.set(rank);
    records[rank] = size;
    pool[size] = points;
    pool[size + 1] = tiles;
    System.arraycopy(places, places.length - tiles, pool, size + HEADER, tiles);
    size += HEADER + tiles;
  }

  Solution findings(BoardScorer scorer, ScoreTables scoring) {
    int[] ranks = new int[found.cardinality()];
    for (int index = 0, rank = 0; index < ranks.length; index++) {
      rank = found.nextSetBit(rank + 1);
      ranks[index] = rank;
    }
    if (!trie.alphabet.sortsAsStringsDo()) {
      ranks = Arrays.stream(ranks).mapToObj(trie::word).sorted().mapToInt(trie::rank).toArray();
    }
    return new PooledFindings(this, scorer, scoring, ranks);
  }

  private static final class PooledFindings extends RankFindings {
    private final Grid grid;
    private final int[] pool;
    private final int[] records;
    private final int score;

    PooledFindings(PathPool paths, BoardScorer scorer, ScoreTables scoring, int[] ranks) {
      super(paths.trie, scorer, ranks);
      this.grid = paths.grid;
      this.pool = paths.pool;
      this.records = new int[ranks.length];
      Speller speller = new Speller(trie);
      long total = 0;
      for (int index = 0; index < ranks.length; index++) {
        records[index] = paths.records[ranks[index]];
        if (scorer.pathMatters) {
          points[index] = pool[records[index]];
        } else if (scoring.needsWords || scoring.letters != null) {
          points[index] = scorer.points(speller.word(ranks[index]));
        } else {
          points[index] = scoring.points(trie.length(ranks[index]), 0, 1);
        }
        total += points[index];
      }
      this.score = Math.toIntExact(total);
    }

    @Override
    List<Cell> cellsAt(int index) {
      return grid.cells(pool, records[index] + HEADER, pool[records[index] + 1]);
    }

    @Override
    public int score() {
      return score;
    }
  }
}
