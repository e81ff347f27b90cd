package io.github.boggle4j.examples.desktop.window;

import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.Rectangle;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;

/** A heading over a few lines: the hints, or a definition. */
final class InfoCard {
  private final JPanel panel = Theme.card();
  private final JLabel heading =
      Theme.label(Theme.font(Font.BOLD, 1.1), Theme.CYAN, SwingConstants.LEFT);
  private final JTextArea body;

  InfoCard(String name) {
    body = Theme.paragraph(name, Theme.TEXT);
    body.setTabSize(9);
    panel.add(heading, BorderLayout.NORTH);
    panel.add(Theme.scrolling(body));
    panel.setVisible(false);
  }

  JPanel panel() {
    return panel;
  }

  void show(String title, String text, int lines) {
    body.setRows(lines);
    heading.setText(title);
    body.setText(text);
    body.scrollRectToVisible(new Rectangle());
    panel.setVisible(true);
  }

  boolean isShowing(String title) {
    return panel.isVisible() && heading.getText().equals(title);
  }

  void hide() {
    panel.setVisible(false);
  }
}
