package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Selection;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.game.Hints;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.ScoredWord;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;

/** What is being played, the words so far, the hints and the chosen word's definition. */
@SuppressWarnings("serial")
final class SidePanel extends JPanel {
  private static final double SHARE_OF_WINDOW = 0.36;
  private static final int NARROWEST_IN_EMS = 21;

  private final JLabel title =
      Theme.label(Theme.font(Font.BOLD, 1.5), Theme.TEXT, SwingConstants.LEFT);
  private final JTextArea rules = Theme.paragraph("Rules", Theme.MUTED);
  private final JTextArea advice = Theme.paragraph("Advice", Theme.MUTED);
  private final InfoCard hints = new InfoCard("Hints");
  private final DefinitionCard definition = new DefinitionCard();
  private final Game game;
  private final BoardView board;
  private final WordTabs words = new WordTabs(this::choose);
  private boolean hinting;
  private Optional<Cell> chosenTile = Optional.empty();

  SidePanel(Game game, BoardView board, JComponent buttons) {
    super(new BorderLayout(0, UIScale.scale(10)));
    this.game = game;
    this.board = board;
    board.onClickAfterRound(tile -> chooseTile(tile.equals(chosenTile) ? Optional.empty() : tile));
    rules.setFocusable(false);
    advice.setFocusable(false);
    JPanel heading = Theme.column(2);
    heading.setBorder(Theme.padding(2, 4));
    heading.add(title, BorderLayout.NORTH);
    heading.add(rules);
    JPanel list = Theme.card();
    list.add(words);
    list.add(advice, BorderLayout.SOUTH);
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

  @Override
  public Dimension getPreferredSize() {
    int narrowest = Theme.font(Font.PLAIN, NARROWEST_IN_EMS).getSize();
    return new Dimension(Math.max(narrowest, (int) (getParent().getWidth() * SHARE_OF_WINDOW)), 0);
  }

  void update() {
    title.setText(Wording.name(game.round().challenge().mode().name()));
    rules.setText(Wording.description(game.attempt()));
    chosenTile = Optional.empty();
    updateWords();
  }

  /** After the round, lists only the missed words that use a tile; or all, if there is no tile. */
  void chooseTile(Optional<Cell> tile) {
    if (game.round().isOver() && !tile.equals(chosenTile)) {
      chosenTile = tile;
      board.trace(List.of(), Theme.CYAN);
      updateWords();
      words.browse();
    }
  }

  private void updateWords() {
    Round round = game.round();
    RoundResult result = round.result();
    definition.hide();
    updateHints();
    chosenTile.ifPresent(cell -> board.mark(TileMarks.ring(cell)));
    words.update(
        game.attempt(),
        chosenTile
            .flatMap(cell -> withinWorkLimit(() -> result.missedUsing(cell)))
            .orElse(result.missed()));
    advice.setVisible(round.isOver());
    advice.setText(
        chosenTile.isPresent()
            ? "Click the tile again to list all words."
            : "Click a tile for the words that use it.");
  }

  /**
   * Returns the result, or empty if it exceeds the work limit, as on a huge board of one or two
   * letters.
   */
  private static <T> Optional<T> withinWorkLimit(Supplier<T> question) {
    try {
      return Optional.of(question.get());
    } catch (WorkLimitException tooManyPaths) {
      return Optional.empty();
    }
  }

  void browseWords() {
    words.browse();
  }

  void setHinting(boolean hinting) {
    this.hinting = hinting;
    if (!game.round().isOver()) {
      definition.hide();
      updateHints();
    }
  }

  private void updateHints() {
    boolean hasRequiredWords = !game.round().challenge().requiredWords().isEmpty();
    if (!(hinting || hasRequiredWords) || !game.attempt().isPlaying()) {
      hints.hide();
      board.mark(TileMarks.NONE);
      return;
    }
    Hints left = game.round().hints();
    hints.show(Wording.count(left.wordsLeft(), "word") + " left", Wording.lengths(left), 4);
    Board tiles = game.round().challenge().board();
    board.mark(
        hinting
            ? withinWorkLimit(() -> TileMarks.of(left, tiles)).orElse(TileMarks.NONE)
            : TileMarks.NONE);
  }

  private void choose(ScoredWord chosen) {
    game.select(Selection::clear);
    board.trace(
        chosen.path().cells(), game.round().words().contains(chosen) ? Theme.GREEN : Theme.AMBER);
    // A small window has room for one card only. The hints return with the next word.
    hints.hide();
    definition.show(chosen.word(), game.attempt());
  }
}
