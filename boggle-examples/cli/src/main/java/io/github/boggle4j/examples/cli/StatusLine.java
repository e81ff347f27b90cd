package io.github.boggle4j.examples.cli;

import io.github.boggle4j.time.GameTimer;
import io.github.boggle4j.time.Ticker;
import java.util.function.Supplier;

/** Draws how far a long job has come, on a terminal only, and wipes that at the end. */
final class StatusLine implements AutoCloseable {
  private static final int WIDTH = 30;
  private static final double SECONDS_BETWEEN_DRAWS = 0.1;

  private final Console console;
  private final GameTimer clock;
  private double nextDraw;
  private int drawnLength;

  StatusLine(Console console, Ticker ticker) {
    this.console = console;
    this.clock = GameTimer.untimed(ticker);
  }

  double seconds() {
    return clock.elapsed().toNanos() / 1e9;
  }

  void show(double share, Supplier<String> text) {
    if (console.isTerminal() && seconds() >= nextDraw) {
      nextDraw = seconds() + SECONDS_BETWEEN_DRAWS;
      int filled = (int) (WIDTH * Math.min(1, share));
      draw("[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + text.get());
    }
  }

  @Override
  public void close() {
    wipe();
  }

  void wipe() {
    if (drawnLength > 0) {
      draw(" ".repeat(drawnLength) + "\r");
      drawnLength = 0;
    }
  }

  private void draw(String line) {
    drawnLength = line.length();
    console.err().print("\r" + line);
    console.err().flush();
  }
}
