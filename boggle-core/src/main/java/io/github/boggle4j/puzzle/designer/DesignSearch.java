package io.github.boggle4j.puzzle.designer;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.internal.grid.WorkMeter;
import io.github.boggle4j.internal.play.Extras;
import io.github.boggle4j.internal.seeds.Annealing;
import io.github.boggle4j.internal.seeds.SeededRandom;
import io.github.boggle4j.puzzle.BoardDesigner;
import io.github.boggle4j.puzzle.Design;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link BoardDesigner}. An attempt anneals three times, and judges more each time. It
 * places the given words. It clears the hidden words away. Then it fills the rest of the board, by
 * moves that spoil neither.
 */
public final class DesignSearch {
  // These are for boards up to 5x5. A larger one gets fewer, since its moves are slower.
  private static final int ATTEMPTS = 90;
  private static final int FILLING_MOVES = 3000;
  private static final int POLISHING_MOVES = 150;

  private static final int PLACING_MOVES_PER_CELL = 3000;
  private static final int CLEARING_MOVES = 60_000;

  /** Filling solves the board at each move, so it uses up this many attempts. */
  private static final int ATTEMPTS_PER_FILLING = 5;

  private static final double HOT = 0.55;
  private static final double WARM = 0.45;
  private static final double COLD = 0.2;

  /** How far an attempt has come. A board from a later stage is closer than any from an earlier. */
  private enum Stage {
    PLACING,
    CLEARING,
    FILLING
  }

  /** A board that was met. {@code dullness} is a cost too, but no fault. */
  private record Candidate(
      Stage stage, double cost, double dullness, Board board, List<String> faults) {}

  private final Request request;
  private final long seed;
  private final SeededRandom random;
  private final Draft draft;
  private final Layout layout;
  private final Judge judge;

  private Stage stage = Stage.PLACING;
  private double cost;
  private double dullness;
  private int moves;
  private @Nullable Candidate best;

  public DesignSearch(Request request, long seed) {
    this.request = request;
    this.seed = seed;
    this.random = new SeededRandom(seed);
    this.draft = new Draft(request);
    List<int[]> words = WordTiles.of(request, draft);
    this.layout =
        request.exactCover
            ? new CoverLayout(draft, words, random)
            : new FreeLayout(draft, words, request.language.dice(5, 5), random);
    this.judge = new Judge(request, draft);
  }

  public Design run() {
    // On a larger board, an attempt has more moves and each is slower, so the count is cut twice.
    int attempts =
        request.attempts > 0 ? request.attempts : Math.max(4, forSize(forSize(ATTEMPTS)));
    for (long used = 0; used < attempts && !isDone(); ) {
      attempt();
      used += stage == Stage.FILLING ? ATTEMPTS_PER_FILLING : 1;
      if (!isDone()) {
        request.progress.accept(Math.min(1, (double) used / attempts));
      }
    }
    Board board = Extras.lay(request.mode.withBlanks(0), requireNonNull(best).board, seed);
    List<String> faults = new ArrayList<>(best.faults);
    faults.addAll(judge.faults(board));
    return new Design(board, faults);
  }

  private boolean isDone() {
    return best != null && best.stage == Stage.FILLING && best.cost == 0;
  }

  private int forSize(int countFor5x5) {
    return countFor5x5 * 25 / Math.max(25, draft.tiles.length);
  }

  private void attempt() {
    layout.start();
    anneal(Stage.PLACING, HOT, PLACING_MOVES_PER_CELL * draft.tiles.length, () -> cost == 0);
    if (cost == 0) {
      layout.rollFreeCells();
      anneal(Stage.CLEARING, WARM, CLEARING_MOVES, () -> cost == 0);
    }
    if (cost == 0) {
      int most = Math.min(FILLING_MOVES, forSize(4 * FILLING_MOVES));
      anneal(Stage.FILLING, WARM, most, () -> isDone() && moves >= forSize(POLISHING_MOVES));
    }
  }

  private void anneal(Stage next, double temperature, int mostMoves, BooleanSupplier isOver) {
    stage = next;
    moves = 0;
    layout.forgetCosts();
    accept(Double.POSITIVE_INFINITY);
    Annealing annealing = new Annealing(random, temperature, COLD);
    annealing.run(
        isOver.getAsBoolean() ? 0 : mostMoves,
        () -> {
          if (moves++ % 256 == 0) {
            WorkMeter.checkInterrupt();
          }
          boolean isAimed = stage == Stage.CLEARING && random.nextInt(2) == 0;
          layout.move(
              isAimed ? judge.cellOfHiddenWord(random) : random.nextInt(draft.tiles.length));
          if (!accept(cost + dullness + annealing.slack())) {
            layout.undo();
          }
          return !isOver.getAsBoolean();
        });
  }

  /** Takes the draft as it is, unless it costs more than a limit. The cheap costs come first. */
  private boolean accept(double limit) {
    double allowed = stage == Stage.FILLING ? 0 : limit;
    double next = layout.cost(allowed);
    next += stage == Stage.PLACING || next > allowed ? 0 : judge.hiddenCost();
    if (next > allowed) {
      return false;
    }
    double nextDullness = 0;
    if (stage == Stage.FILLING) {
      List<ScoredWord> words = judge.wordsToFind(draft.board());
      nextDullness = judge.dullness(words);
      next = judge.wordsCost(words, limit - nextDullness);
    }
    if (next + nextDullness > limit) {
      return false;
    }
    cost = next;
    dullness = nextDullness;
    keepIfBest();
    return true;
  }

  private void keepIfBest() {
    int order = best == null ? 1 : stage.compareTo(best.stage);
    if (order > 0
        || (order == 0
            && best != null
            && (cost < best.cost || (cost == best.cost && dullness < best.dullness)))) {
      List<String> faults = layout.faults(List.copyOf(request.words.values()));
      best = new Candidate(stage, cost, dullness, draft.board(), faults);
    }
  }
}
