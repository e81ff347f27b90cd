package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.desktop.model.Attempt;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Selection;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.text.Folding;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import org.jspecify.annotations.Nullable;

/** The word being put together and the answer to the last one; at the end, the result. */
@SuppressWarnings("serial")
final class EntryPanel extends JPanel {
  private final Game game;
  private final JTextField field = Theme.named("Word", new JTextField());
  private final JLabel result =
      Theme.label(Theme.font(Font.BOLD, 1.8), Theme.TEXT, SwingConstants.CENTER);
  private final JLabel message =
      Theme.label(Theme.font(Font.PLAIN, 1.1), Theme.MUTED, SwingConstants.CENTER);
  private final CardLayout cards = new CardLayout();
  private final JPanel slot = new JPanel(cards);

  /** Stops the field and the selection from echoing each other. */
  private boolean syncing;

  EntryPanel(Game game) {
    super(new BorderLayout(0, UIScale.scale(6)));
    this.game = game;
    field.setFont(Theme.font(Font.BOLD, 1.8));
    field.setHorizontalAlignment(SwingConstants.CENTER);
    field.setMargin(new Insets(6, 8, 6, 8));
    registerKeyboardAction(
        event -> enter(), KeyStroke.getKeyStroke("ENTER"), WHEN_IN_FOCUSED_WINDOW);
    ((AbstractDocument) field.getDocument()).setDocumentFilter(new Typing());
    slot.add(field, "field");
    slot.add(result, "result");
    add(slot);
    add(message, BorderLayout.SOUTH);
  }

  JTextField field() {
    return field;
  }

  private void enter() {
    if (game.round().isPaused()) {
      game.setPaused(false);
    } else {
      game.submit();
    }
  }

  void showPhase() {
    Round round = game.round();
    Attempt attempt = game.attempt();
    field.setEditable(attempt.isPlaying());
    cards.show(slot, round.isOver() ? "result" : "field");
    if (round.isOver()) {
      result.setText(Wording.points(round.result()));
      say(
          (attempt.isNewBest() ? "A new best! " : attempt.isReplay() ? "Replay: " : "")
              + Wording.words(round.result()),
          attempt.isNewBest() ? Theme.GREEN : Theme.MUTED);
    } else if (!attempt.hasBegun()) {
      say(Wording.briefing(attempt), Theme.MUTED);
    } else {
      say(round.isPaused() ? " " : "Drag across tiles, click them, or type", Theme.MUTED);
    }
    showSelection();
  }

  void showSelection() {
    Selection selection = game.selection();
    field.setForeground(selection.isOffBoard() ? Theme.RED : Theme.TEXT);
    if (!syncing && !field.getText().equals(capitals(selection.text()))) {
      syncing = true;
      field.setText(selection.text());
      syncing = false;
    }
  }

  void say(String text, Color color) {
    message.setText(text);
    message.setForeground(color);
  }

  /** Upper-cases the text, unless that would change the word, as with ß or a Turkish i. */
  private String capitals(String text) {
    Folding folding = game.round().challenge().dictionary().folding();
    String upper = text.toUpperCase(Locale.ROOT);
    return upper.length() == text.length() && folding.fold(upper).equals(folding.fold(text))
        ? upper
        : text;
  }

  private final class Typing extends DocumentFilter {
    @Override
    public void replace(
        FilterBypass bypass,
        int offset,
        int length,
        @Nullable String text,
        @Nullable AttributeSet style)
        throws BadLocationException {
      bypass.replace(offset, length, text == null ? "" : capitals(text), style);
      typed();
    }

    @Override
    public void remove(FilterBypass bypass, int offset, int length) throws BadLocationException {
      bypass.remove(offset, length);
      typed();
    }

    private void typed() {
      if (!syncing) {
        syncing = true;
        try {
          game.select(selection -> selection.type(field.getText()));
        } finally {
          syncing = false;
        }
      }
    }
  }
}
