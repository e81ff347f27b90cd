package io.github.boggle4j.examples.cli;

import io.github.boggle4j.puzzle.ProgressListener;
import io.github.boggle4j.puzzle.ScoredBoard;
import io.github.boggle4j.time.Ticker;
import java.util.Locale;

/** Ends a search for boards when its time is up, and shows how far it has come. */
final class ProgressBar implements ProgressListener, AutoCloseable {
  private final StatusLine status;
  private final double secondsLimit;
  private final long boardsLimit;

  ProgressBar(Console console, double secondsLimit, long boardsLimit, Ticker ticker) {
    this.status = new StatusLine(console, ticker);
    this.secondsLimit = secondsLimit;
    this.boardsLimit = boardsLimit;
  }

  @Override
  public boolean onProgress(long boardsScored, ScoredBoard best) {
    double seconds = status.seconds();
    status.show(
        Math.max(seconds / secondsLimit, (double) boardsScored / boardsLimit),
        () -> String.format(Locale.ROOT, "%,d boards, best %,d", boardsScored, best.score()));
    return seconds < secondsLimit;
  }

  @Override
  public void close() {
    status.close();
  }
}
