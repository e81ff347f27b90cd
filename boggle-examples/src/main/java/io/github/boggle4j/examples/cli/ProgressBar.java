package io.github.boggle4j.examples.cli;

import io.github.boggle4j.puzzle.ProgressListener;
import io.github.boggle4j.puzzle.ScoredBoard;
import io.github.boggle4j.time.GameTimer;
import io.github.boggle4j.time.Ticker;
import java.util.Locale;

/** Ends a search when its time is up, and on a terminal draws how far it has come. */
final class ProgressBar implements ProgressListener, AutoCloseable {
  private static final int WIDTH = 30;
  private static final double SECONDS_BETWEEN_DRAWS = 0.1;

  private final Console console;
  private final double secondsLimit;
  private final long boardsLimit;
  private final GameTimer clock;
  private double nextDraw;
  private int drawnLength;

  ProgressBar(Console console, double secondsLimit, long boardsLimit, Ticker ticker) {
    this.console = console;
    this.secondsLimit = secondsLimit;
    this.boardsLimit = boardsLimit;
    this.clock = GameTimer.untimed(ticker);
  }

  @Override
  public boolean onProgress(long boardsScored, ScoredBoard best) {
    double seconds = clock.elapsed().toNanos() / 1e9;
    if (console.isTerminal() && seconds >= nextDraw) {
      nextDraw = seconds + SECONDS_BETWEEN_DRAWS;
      int filled =
          (int)
              (WIDTH
                  * Math.min(
                      1, Math.max(seconds / secondsLimit, (double) boardsScored / boardsLimit)));
      draw(
          String.format(
              Locale.ROOT,
              "[%s%s] %,d boards, best %,d",
              "#".repeat(filled),
              " ".repeat(WIDTH - filled),
              boardsScored,
              best.score()));
    }
    return seconds < secondsLimit;
  }

  @Override
  public void close() {
    if (drawnLength > 0) {
      draw(" ".repeat(drawnLength) + "\r");
    }
  }

  private void draw(String line) {
    drawnLength = line.length();
    console.err().print("\r" + line);
    console.err().flush();
  }
}
