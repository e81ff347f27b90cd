package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The mean time of the tuned search. Add {@code -prof gc} for its allocation, or {@code -t 2} to
 * share one solver between threads.
 */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class TunedBenchmark extends Defaults {
  private Language language;
  private Solver solver;
  private Solver byLetters;

  @Setup
  public void setUp(Workload workload) throws IOException {
    WordList list = Inputs.words(workload.words);
    List<String> hidden = list.words().stream().filter(Language.english()::isHidden).toList();
    language = Language.of("bench", list).withHiddenWords(hidden);
    solver = Solver.of(language.dictionary());
    byLetters = solver.withScorer(Scorer.englishLetters());
    workload.check(solver, list, Integer.MAX_VALUE, 500);
  }

  @Benchmark
  public int points(Workload workload) {
    return solver.score(workload.next());
  }

  @Benchmark
  public void words(Workload workload, Blackhole sink) {
    Workload.consume(solver.solve(workload.next()), sink);
  }

  @Benchmark
  public int letterPoints(Workload workload) {
    return byLetters.score(workload.next());
  }

  @Benchmark
  public void paths(Workload workload, Blackhole sink) {
    Workload.consumeWithPaths(solver.solve(workload.next()), sink);
  }

  @Benchmark
  public void pathsByWord(Workload workload, Blackhole sink) {
    Solution solution = solver.solve(workload.next());
    for (String word : solution.words()) {
      Workload.consume(solution.path(word), sink);
    }
  }

  @Benchmark
  public void challenge(Workload workload, Blackhole sink) {
    for (ScoredWord word : Challenge.of(GameMode.CLASSIC, workload.next(), language).words()) {
      Workload.consume(word.path(), sink);
    }
  }

  @Benchmark
  public void premiums(PremiumBoards boards, Blackhole sink) {
    Workload.consumeWithPaths(byLetters.solve(boards.next()), sink);
  }

  @Benchmark
  public void oneBlank(SpecialBoards boards, Blackhole sink) {
    Workload.consumeWithPaths(solver.solve(boards.nextWith(1)), sink);
  }

  @Benchmark
  public void twoBlanks(SpecialBoards boards, Blackhole sink) {
    Workload.consumeWithPaths(solver.solve(boards.nextWith(2)), sink);
  }

  @Benchmark
  public void threeBlanks(SpecialBoards boards, Blackhole sink) {
    Workload.consumeWithPaths(solver.solve(boards.nextWith(3)), sink);
  }

  @Benchmark
  public void oneBlankAs26Solves(SpecialBoards boards, Blackhole sink) {
    for (Board board : boards.nextFilled()) {
      Workload.consumeWithPaths(solver.solve(board), sink);
    }
  }

  @Benchmark
  public void wordament(Blackhole sink) {
    Workload.consumeWithPaths(solver.solve(SpecialBoards.WORDAMENT), sink);
  }
}
