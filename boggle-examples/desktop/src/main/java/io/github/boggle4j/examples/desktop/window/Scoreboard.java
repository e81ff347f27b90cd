package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.desktop.model.Attempt;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.game.Round;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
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
  private final JLabel note =
      Theme.named(
          "Note", Theme.label(Theme.font(Font.BOLD, 1.7), Theme.AMBER, SwingConstants.CENTER));
  private final CardLayout cards = new CardLayout();
  private final JPanel middle = new JPanel(cards);
  private final JProgressBar bar = Theme.named("Time left", new JProgressBar(0, BAR_STEPS));

  Scoreboard() {
    super(new BorderLayout(0, UIScale.scale(4)));
    middle.add(clock, "clock");
    middle.add(note, "note");
    JPanel figures = Theme.column(0);
    figures.add(captioned("SCORE", score), BorderLayout.WEST);
    figures.add(middle);
    figures.add(captioned("BEST", best), BorderLayout.EAST);
    bar.setBackground(Theme.SURFACE);
    add(figures);
    add(bar, BorderLayout.SOUTH);
    setBorder(Theme.padding(0, 4));
  }

  private static JLabel figure(String name, double size, int alignment) {
    return Theme.named(name, Theme.label(Theme.font(Font.BOLD, size), Theme.TEXT, alignment));
  }

  private JPanel captioned(String text, JLabel figure) {
    JLabel caption =
        Theme.label(Theme.font(Font.BOLD, 0.8), Theme.MUTED, figure.getHorizontalAlignment());
    caption.setText(text);
    JPanel panel =
        new JPanel(new BorderLayout()) {
          /** Gives both side panels the same width, to keep the clock centred. */
          @Override
          public Dimension getPreferredSize() {
            int widest = Math.max(score.getPreferredSize().width, best.getPreferredSize().width);
            int least = figure.getFont().getSize() * 2;
            return new Dimension(Math.max(widest, least), super.getPreferredSize().height);
          }
        };
    panel.setOpaque(false);
    panel.add(caption, BorderLayout.NORTH);
    panel.add(figure);
    return panel;
  }

  void update(Attempt attempt) {
    Round round = attempt.round();
    show(score, Integer.toString(round.score()));
    show(best, Integer.toString(attempt.best()));
    best.setForeground(attempt.isNewBest() ? Theme.GREEN : Theme.TEXT);
    Color color = attempt.isPlaying() ? Theme.of(round.urgency()) : Theme.MUTED;
    showTime(round, color);
    Optional<String> inPlaceOfClock =
        round.isOver()
            ? Optional.of(Wording.ending(attempt))
            : Wording.triesLeft(round).filter(tries -> round.remaining().isEmpty());
    show(note, inPlaceOfClock.orElse(" "));
    note.setForeground(round.isOver() ? Theme.AMBER : color);
    cards.show(middle, inPlaceOfClock.isPresent() ? "note" : "clock");
  }

  private void showTime(Round round, Color color) {
    Optional<Duration> left = round.remaining();
    // An untimed round counts up.
    show(clock, Wording.clock(left.orElse(Duration.ofSeconds(round.elapsed().toSeconds()))));
    clock.setForeground(color);
    bar.setForeground(color);
    long limit = round.challenge().mode().timeLimit().map(Duration::toMillis).orElse(0L);
    long steps = limit == 0 ? BAR_STEPS : BAR_STEPS * left.orElseThrow().toMillis() / limit;
    bar.setValue((int) Math.min(BAR_STEPS, steps));
  }

  /**
   * Sets the text and the accessible description. A screen reader reads the label's name in place
   * of its text.
   */
  private static void show(JLabel figure, String value) {
    figure.setText(value);
    figure.getAccessibleContext().setAccessibleDescription(value);
  }
}
