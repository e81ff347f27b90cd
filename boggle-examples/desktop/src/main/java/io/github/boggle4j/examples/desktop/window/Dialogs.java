package io.github.boggle4j.examples.desktop.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.model.BestScore;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Wording;
import java.awt.Dimension;
import java.awt.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;

/** The game's dialogs. The clock waits while one is open. */
final class Dialogs {
  private static final String KEEP_PLAYING = "Keep playing";
  private static final String END_ROUND = "End the round";
  private static final String ROLL = "Roll the dice";

  private final JFrame frame;
  private final Game game;

  Dialogs(JFrame frame, Game game) {
    this.frame = frame;
    this.game = game;
  }

  void newGame() {
    ChoicesForm form = new ChoicesForm(game.games(), game.choices());
    game.whilePaused(
        () -> {
          boolean agreed = ask("New game", form, ROLL, "Cancel").equals(ROLL);
          if (agreed) {
            game.newGame(form.choices());
          }
          return agreed;
        });
  }

  /**
   * Asks whether to end the round. The default is to keep playing, since Enter is easily pressed by
   * accident.
   */
  boolean mayAbandonRound() {
    JLabel question = text(Wording.abandonQuestion(game.round().result()));
    return ask("End the round?", question, KEEP_PLAYING, END_ROUND).equals(END_ROUND);
  }

  void bestScores() {
    List<BestScore> scores = game.bestScores();
    Deal deal = game.attempt().deal();
    String language = Wording.language(deal.challenge().language().id());
    String title = deal.hasLanguage() ? "Best scores in " + language : "Best scores";
    ask(title, scores.isEmpty() ? text("There are none yet.") : ScoreTable.of(scores), "Close");
  }

  void help() {
    JEditorPane page = Theme.named("Help", new JEditorPane("text/html", helpText()));
    page.setEditable(false);
    page.setBackground(Theme.SURFACE);
    page.setBorder(Theme.padding(4, 16));
    page.setCaretPosition(0);
    JScrollPane pane = Theme.scrolling(page);
    pane.setPreferredSize(UIScale.scale(new Dimension(560, 440)));
    ask("How to play", pane, "Close");
  }

  private static String helpText() {
    try (InputStream in = requireNonNull(Dialogs.class.getResourceAsStream("help.html"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JLabel text(String text) {
    JLabel label = Theme.label(Theme.font(Font.PLAIN, 1), Theme.TEXT, SwingConstants.LEFT);
    label.setText(text);
    return label;
  }

  /** Returns the button that was pressed, or an empty string. Enter presses the first. */
  private String ask(String title, JComponent content, String... buttons) {
    int pressed =
        game.whilePaused(
            () ->
                JOptionPane.showOptionDialog(
                    frame,
                    content,
                    title,
                    JOptionPane.DEFAULT_OPTION,
                    JOptionPane.PLAIN_MESSAGE,
                    null,
                    buttons,
                    buttons[0]));
    return pressed < 0 ? "" : buttons[pressed];
  }
}
