package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.boggle4j.examples.desktop.model.Attempt;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.ScoredWord;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.text.Position;

/** The found words, and on tabs of their own the bonus words and, at the end, the missed ones. */
@SuppressWarnings("serial")
final class WordTabs extends JTabbedPane {

  private final Consumer<ScoredWord> chosen;
  private final List<JList<ScoredWord>> lists = new ArrayList<>();

  WordTabs(Consumer<ScoredWord> chosen) {
    this.chosen = chosen;
    getAccessibleContext().setAccessibleName("Words");
    putClientProperty(FlatClientProperties.TABBED_PANE_TAB_AREA_ALIGNMENT, "fill");
    setTabLayoutPolicy(SCROLL_TAB_LAYOUT);
    addChangeListener(event -> reportChoice());
    registerKeyboardAction(event -> browse(), KeyStroke.getKeyStroke("DOWN"), WHEN_FOCUSED);
  }

  /** Lists a round's words, with those of the missed ones that are to be shown. */
  void update(Attempt attempt, List<ScoredWord> missed) {
    Round round = attempt.round();
    lists.clear();
    removeAll();
    RoundResult result = round.result();
    Challenge challenge = round.challenge();
    if (round.isOver()) {
      addList(
          "Missed",
          missed.stream().sorted(ScoredWord.commonFirst(challenge::isCommon)).toList(),
          new Row(
              challenge::spelling,
              word -> attempt.deal().hasLanguage() && !challenge.isCommon(word)));
    }
    Row plain = new Row(attempt::spelling, word -> false);
    addList("Found", newestFirst(result.found()), plain);
    // An offensive word scores, but is not put on show.
    List<ScoredWord> bonus =
        result.bonus().stream().filter(word -> !challenge.isHidden(word.word())).toList();
    if (!bonus.isEmpty()) {
      addList("Bonus", newestFirst(bonus), plain);
    }
  }

  private static List<ScoredWord> newestFirst(List<ScoredWord> words) {
    List<ScoredWord> reversed = new ArrayList<>(words);
    Collections.reverse(reversed);
    return reversed;
  }

  /** Moves the keyboard to the open list, and chooses its first word if none is chosen. */
  void browse() {
    JList<ScoredWord> list = lists.get(getSelectedIndex());
    list.requestFocusInWindow();
    if (list.isSelectionEmpty()) {
      list.setSelectedIndex(0);
    }
  }

  private void addList(String title, List<ScoredWord> words, Row row) {
    JList<ScoredWord> list = Theme.named(title + " words", new Words(words));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setBorder(Theme.padding(6, 0));
    list.setCellRenderer(row);
    list.addListSelectionListener(event -> reportChoice());
    list.registerKeyboardAction(event -> turnTab(-1), KeyStroke.getKeyStroke("LEFT"), WHEN_FOCUSED);
    list.registerKeyboardAction(event -> turnTab(1), KeyStroke.getKeyStroke("RIGHT"), WHEN_FOCUSED);
    lists.add(list);
    addTab(title + " " + words.size(), Theme.scrolling(list));
  }

  private void turnTab(int step) {
    setSelectedIndex(Math.floorMod(getSelectedIndex() + step, getTabCount()));
    browse();
  }

  private void reportChoice() {
    int tab = getSelectedIndex();
    if (tab >= 0 && tab < lists.size()) {
      JList<ScoredWord> list = lists.get(tab);
      Optional.ofNullable(list.getSelectedValue()).ifPresent(chosen);
    }
  }

  private static final class Words extends JList<ScoredWord> {
    Words(List<ScoredWord> words) {
      super(words.toArray(new ScoredWord[0]));
    }

    /**
     * Disables type-ahead, so that letters typed just after the deadline do not scroll the list.
     */
    @Override
    public int getNextMatch(String prefix, int start, Position.Bias bias) {
      return -1;
    }
  }

  private static final class Row implements ListCellRenderer<ScoredWord> {
    private final UnaryOperator<String> spelling;
    private final Predicate<String> isRare;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JLabel word =
        Theme.label(Theme.font(Font.PLAIN, 1.15), Theme.TEXT, SwingConstants.LEFT);
    private final JLabel points =
        Theme.label(Theme.font(Font.BOLD, 1), Theme.CYAN, SwingConstants.RIGHT);

    Row(UnaryOperator<String> spelling, Predicate<String> isRare) {
      this.spelling = spelling;
      this.isRare = isRare;
      panel.setBorder(Theme.padding(3, 8));
      panel.add(word);
      panel.add(points, BorderLayout.EAST);
    }

    @Override
    public Component getListCellRendererComponent(
        JList<? extends ScoredWord> list,
        ScoredWord value,
        int index,
        boolean selected,
        boolean focused) {
      boolean rare = isRare.test(value.word());
      word.setText(spelling.apply(value.word()));
      word.setForeground(rare && !selected ? Theme.MUTED : Theme.TEXT);
      points.setText((rare ? "rare · " : "") + value.points());
      points.setForeground(rare ? Theme.MUTED : Theme.CYAN);
      panel.setBackground(selected ? Theme.RAISED : Theme.SURFACE);
      return Theme.named(word.getText() + ", " + Wording.count(value.points(), "point"), panel);
    }
  }
}
