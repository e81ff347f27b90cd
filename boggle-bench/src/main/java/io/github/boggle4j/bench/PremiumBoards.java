package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A workload's boards, each with one premium of every kind. */
@State(Scope.Thread)
public class PremiumBoards {
  private List<Board> all = List.of();
  private int next;

  /** Lays the premiums. */
  @Setup
  public void lay(Workload workload) {
    Random random = new Random(1);
    all = workload.all().stream().map(board -> withPremiums(board, random)).toList();
  }

  private static Board withPremiums(Board board, Random random) {
    List<Cell> cells = new ArrayList<>(board.cells());
    cells.removeIf(cell -> board.tile(cell).isBlocked());
    Collections.shuffle(cells, random);
    return board.withPremiums(
        Stream.of(Premium.values())
            .limit(cells.size())
            .collect(Collectors.toMap(premium -> cells.remove(0), premium -> premium)));
  }

  Board next() {
    next = next + 1 == all.size() ? 0 : next + 1;
    return all.get(next);
  }
}
