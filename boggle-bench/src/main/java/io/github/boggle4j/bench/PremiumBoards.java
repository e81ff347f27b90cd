package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.game.GameMode;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A workload's boards, each with one premium of every kind. */
@State(Scope.Thread)
public class PremiumBoards {
  private static final GameMode MODE =
      GameMode.CLASSIC.withPremiums(
          List.of(
              Premium.DOUBLE_LETTER,
              Premium.TRIPLE_LETTER,
              Premium.DOUBLE_WORD,
              Premium.TRIPLE_WORD));

  private List<Board> all = List.of();
  private int next;

  /** Lays the premiums. */
  @Setup
  public void lay(Workload workload) {
    List<Board> plain = workload.all();
    all =
        IntStream.range(0, plain.size()).mapToObj(seed -> MODE.lay(plain.get(seed), seed)).toList();
  }

  Board next() {
    next = next + 1 == all.size() ? 0 : next + 1;
    return all.get(next);
  }
}
