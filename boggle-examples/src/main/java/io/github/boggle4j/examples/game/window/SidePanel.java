package io.github.boggle4j.examples.game.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.define.Definitions;
import io.github.boggle4j.examples.game.Background;
import io.github.boggle4j.examples.game.Game;
import io.github.boggle4j.examples.game.Selection;
import io.github.boggle4j.examples.game.Wording;
import io.github.boggle4j.game.Hints;
import io.github.boggle4j.game.ScoredWord;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.util.Map;
import java.util.concurrent.Executor;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;

/** What is being played, the words so far, the hints and the chosen word's definition. */
@SuppressWarnings("serial")
final class SidePanel extends JPanel {
  private final Definitions definitions = new Definitions();

  /** Only the newest lookup waits its turn, so running down a list builds no queue. */
  private final Executor lookups = Background.thread("definitions", 1);

  private final JLabel title =
      Theme.label(Theme.font(Font.BOLD, 1.5), Theme.TEXT, SwingConstants.LEFT);
  private final JLabel rules =
      Theme.label(Theme.font(Font.PLAIN, 1), Theme.MUTED, SwingConstants.LEFT);
  private final InfoCard hints = new InfoCard("Hints", 4);
  private final InfoCard definition = new InfoCard("Definition", 5);
  private final Game game;
  private final BoardView board;
  private final WordTabs words = new WordTabs(this::choose);
  private boolean hinting;

  SidePanel(Game game, BoardView board, JComponent buttons) {
    super(new BorderLayout(0, UIScale.scale(10)));
    this.game = game;
    this.board = board;
    setPreferredSize(new Dimension(Theme.font(Font.PLAIN, 21).getSize(), 0));
    JPanel heading = Theme.column(2);
    heading.setBorder(Theme.padding(2, 4));
    heading.add(title, BorderLayout.NORTH);
    heading.add(rules);
    JPanel list = Theme.card();
    list.add(words);
    JPanel withHints = Theme.column(10);
    withHints.add(list);
    withHints.add(hints.panel(), BorderLayout.SOUTH);
    JPanel withDefinition = Theme.column(10);
    withDefinition.add(withHints);
    withDefinition.add(definition.panel(), BorderLayout.SOUTH);
    add(heading, BorderLayout.NORTH);
    add(withDefinition);
    add(buttons, BorderLayout.SOUTH);
  }

  void update() {
    title.setText(Wording.name(game.deal().challenge().mode()));
    rules.setText(Wording.rules(game.deal()));
    definition.hide();
    words.update(game.round());
    updateHints();
  }

  void browseWords() {
    words.browse();
  }

  void setHinting(boolean hinting) {
    this.hinting = hinting;
    definition.hide();
    updateHints();
  }

  private void updateHints() {
    if (!hinting || !game.isPlaying()) {
      hints.hide();
      board.showHints(Map.of());
      return;
    }
    Hints left = game.round().hints();
    hints.show(Wording.count(left.wordsLeft(), "word") + " left", Wording.lengths(left));
    board.showHints(left.byStartingCell());
  }

  private void choose(ScoredWord chosen) {
    game.select(Selection::clear);
    board.trace(
        chosen.path().cells(), game.round().words().contains(chosen) ? Theme.GREEN : Theme.AMBER);
    String word = chosen.word();
    if (!game.deal().isEnglish() || definition.isShowing(word)) {
      return;
    }
    // A small window has room for one card only. The hints return with the next word.
    hints.hide();
    definition.show(word, "Looking it up…");
    lookups.execute(
        () -> {
          String text = Wording.definitions(word, definitions.of(word));
          SwingUtilities.invokeLater(
              () -> {
                if (definition.isShowing(word)) {
                  definition.show(word, text);
                }
              });
        });
  }
}
