package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.examples.desktop.model.BestScore;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;

/** The list of best scores. */
final class ScoreTable {
  private static final int MOST_ROWS_SHOWN = 12;

  private ScoreTable() {}

  static JComponent of(List<BestScore> scores) {
    JPanel rows = new JPanel(new GridBagLayout());
    rows.setBackground(Theme.SURFACE);
    rows.setBorder(Theme.padding(6, 8));
    GridBagConstraints place = new GridBagConstraints();
    place.fill = GridBagConstraints.HORIZONTAL;
    place.gridy = 0;
    for (BestScore score : scores) {
      rows.add(cell(score.game(), Font.BOLD, Theme.TEXT, SwingConstants.LEFT), place);
      rows.add(cell(score.rules(), Font.PLAIN, Theme.MUTED, SwingConstants.LEFT), place);
      String points = Integer.toString(score.points());
      rows.add(cell(points, Font.BOLD, Theme.CYAN, SwingConstants.RIGHT), place);
      place.gridy++;
    }
    if (scores.size() <= MOST_ROWS_SHOWN) {
      return rows;
    }
    Dimension size = rows.getPreferredSize();
    int rowHeight = size.height / scores.size();
    JScrollPane pane = Theme.scrolling(rows);
    pane.getVerticalScrollBar().setUnitIncrement(rowHeight);
    pane.getViewport().setPreferredSize(new Dimension(size.width, rowHeight * MOST_ROWS_SHOWN));
    return pane;
  }

  private static JLabel cell(String text, int style, Color color, int alignment) {
    JLabel label = Theme.label(Theme.font(style, 1.05), color, alignment);
    label.setText(text);
    label.setBorder(Theme.padding(5, 10));
    return label;
  }
}
