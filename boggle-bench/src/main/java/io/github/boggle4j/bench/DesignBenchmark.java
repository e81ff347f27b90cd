package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Hints;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardDesigner;
import io.github.boggle4j.words.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The time to design one board in the bundled English, with a new seed each time. */
@BenchmarkMode(Mode.SampleTime)
@State(Scope.Benchmark)
public class DesignBenchmark extends Defaults {
  private static final Language ENGLISH = Language.english();
  private static final GameMode SQUARES = GameMode.CLASSIC.withMinLength(4).withCommonWordsOnly();
  private static final int SQUARES_WORDS = 35;

  private static final List<String> THEMES_4X4 =
      List.of(
          "spring summer autumn",
          "bread butter jam tea",
          "oak elm ash pine birch",
          "gold iron tin lead zinc",
          "hat coat sock shoe scarf");

  private static final List<String> THEMES_5X5 =
      List.of(
          "france spain italy poland greece ireland",
          "tennis soccer rugby golf hockey cricket",
          "hand foot knee elbow wrist ankle neck chin nose ear",
          "rain snow hail sleet fog wind storm cloud sun frost mist ice",
          "carrot onion potato leek bean pea radish");

  private static final List<String> COVERS =
      List.of(
          "weather thunder drizzle rainbow breeze cloud frost hail",
          "orchestra trumpet violin cello flute piano drum bassoon",
          "mountain valley river forest desert canyon glacier cave");

  private long seed;

  @Benchmark
  public Board drawnWords4x4() {
    return drawnWords(GameMode.CLASSIC, 6);
  }

  @Benchmark
  public Board drawnWords5x5() {
    return drawnWords(GameMode.BIG, 8);
  }

  /** The words come from a rolled board, so a fit exists. Drawing them takes microseconds. */
  private Board drawnWords(GameMode mode, int count) {
    List<String> words = new ArrayList<>();
    while (words.size() < 3 * count) {
      words =
          new ArrayList<>(
              mode.solver(ENGLISH.dictionary()).withMinLength(4).solve(mode.roll(seed++)).words());
    }
    Collections.shuffle(words, new Random(seed));
    return BoardDesigner.of(mode, ENGLISH)
        .withHiddenWordsAllowed()
        .withWords(words.subList(0, count))
        .design(seed)
        .orElseThrow();
  }

  @Benchmark
  public Board theme4x4() {
    return withNext(THEMES_4X4, BoardDesigner.of(GameMode.CLASSIC, ENGLISH));
  }

  @Benchmark
  public Board theme5x5() {
    return withNext(THEMES_5X5, BoardDesigner.of(GameMode.BIG, ENGLISH));
  }

  @Benchmark
  public Board exactCover8x6() {
    return withNext(
        COVERS, BoardDesigner.of(GameMode.CLASSIC, ENGLISH).withSize(8, 6).withExactCover());
  }

  private Board withNext(List<String> lists, BoardDesigner designer) {
    String words = lists.get((int) (seed % lists.size()));
    return designer.withWords(List.of(words.split(" "))).design(seed++).orElseThrow();
  }

  @Benchmark
  public Board wordCountByDesign() {
    return BoardDesigner.of(SQUARES, ENGLISH)
        .withWordCount(SQUARES_WORDS, SQUARES_WORDS)
        .withNoDeadTile()
        .design(seed++)
        .orElseThrow();
  }

  /** The same job, though this sees only those hidden words that the dictionary has. */
  @Benchmark
  public Board wordCountByRolling() {
    Solver all = Solver.of(ENGLISH.dictionary());
    while (true) {
      Board board = SQUARES.roll(seed++);
      Challenge challenge = Challenge.of(SQUARES, board, ENGLISH);
      if (challenge.words().size() == SQUARES_WORDS
          && all.solve(board).words().stream().noneMatch(ENGLISH::isHidden)) {
        Hints hints = Round.start(challenge).hints();
        if (board.cells().stream().allMatch(cell -> hints.using(cell) > 0)) {
          return board;
        }
      }
    }
  }
}
