package io.github.boggle4j.puzzle.optimizer;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.puzzle.ScoredBoard;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The best boards seen, with symmetric ones merged. The order in which they are offered does not
 * matter.
 */
final class BestBoards {
  private static final Comparator<ScoredBoard> BEST_FIRST =
      Comparator.comparingInt(ScoredBoard::score)
          .reversed()
          .thenComparing(scored -> scored.board().tiles(), BoardSpace::compare);

  private final BoardSpace space;
  private final int capacity;
  private final NavigableSet<ScoredBoard> boards = new TreeSet<>(BEST_FIRST);

  BestBoards(BoardSpace space, int capacity) {
    this.space = space;
    this.capacity = capacity;
  }

  void offer(Board board, int score) {
    if (boards.size() < capacity || score >= boards.last().score()) {
      boards.add(new ScoredBoard(space.canonical(board), score));
      if (boards.size() > capacity) {
        boards.pollLast();
      }
    }
  }

  /** Returns whether a score beats the last of a full list. */
  boolean wouldImprove(int score) {
    return boards.size() < capacity || score > boards.last().score();
  }

  List<ScoredBoard> boards() {
    return List.copyOf(boards);
  }
}
