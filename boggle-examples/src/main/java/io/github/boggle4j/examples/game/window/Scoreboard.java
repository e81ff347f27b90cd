package io.github.boggle4j.examples.game.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.game.Game;
import io.github.boggle4j.examples.game.Wording;
import io.github.boggle4j.game.Round;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridLayout;
import java.time.Duration;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingConstants;

/** The score, the clock and the best score, over a bar of the time left. */
@SuppressWarnings("serial")
final class Scoreboard extends JPanel {
  private static final int BAR_STEPS = 1000;

  private final JLabel score = figure("Score", 2, SwingConstants.LEFT);
  private final JLabel clock = figure("Time", 2.8, SwingConstants.CENTER);
  private final JLabel best = figure("Best score", 2, SwingConstants.RIGHT);
  private final JProgressBar bar = Theme.named("Time left", new JProgressBar(0, BAR_STEPS));

  Scoreboard() {
    super(new BorderLayout(0, UIScale.scale(4)));
    JPanel figures = new JPanel(new GridLayout(1, 3));
    figures.add(captioned("SCORE", score));
    figures.add(clock);
    figures.add(captioned("BEST", best));
    bar.setBackground(Theme.SURFACE);
    add(figures);
    add(bar, BorderLayout.SOUTH);
    setBorder(Theme.padding(0, 4));
  }

  private static JLabel figure(String name, double size, int alignment) {
    return Theme.named(name, Theme.label(Theme.font(Font.BOLD, size), Theme.TEXT, alignment));
  }

  private static JPanel captioned(String text, JLabel figure) {
    JLabel caption =
        Theme.label(Theme.font(Font.BOLD, 0.8), Theme.MUTED, figure.getHorizontalAlignment());
    caption.setText(text);
    JPanel panel = Theme.column(0);
    panel.add(caption, BorderLayout.NORTH);
    panel.add(figure);
    return panel;
  }

  void update(Game game) {
    Round round = game.round();
    Optional<Duration> left = round.remaining();
    // An untimed round counts up.
    show(clock, Wording.clock(left.orElse(Duration.ofSeconds(round.elapsed().toSeconds()))));
    show(score, Integer.toString(round.score()));
    show(best, Integer.toString(game.best()));
    best.setForeground(game.isNewBest() ? Theme.GREEN : Theme.TEXT);
    Color color = game.isPlaying() ? Theme.of(round.urgency()) : Theme.MUTED;
    clock.setForeground(color);
    bar.setForeground(color);
    long limit = round.challenge().mode().timeLimit().map(Duration::toMillis).orElse(0L);
    bar.setValue(
        limit == 0 ? BAR_STEPS : (int) (BAR_STEPS * left.orElseThrow().toMillis() / limit));
  }

  /** A label's accessible name hides its text, so the value goes into the description. */
  private static void show(JLabel figure, String value) {
    figure.setText(value);
    figure.getAccessibleContext().setAccessibleDescription(value);
  }
}
