package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.text.ParseException;
import java.awt.Font;
import java.awt.datatransfer.StringSelection;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** Passes games and results between players, through the clipboard. */
final class Sharing {
  private final Game game;
  private final EntryPanel entry;

  Sharing(Game game, EntryPanel entry) {
    this.game = game;
    this.entry = entry;
  }

  void copyCode() {
    copy(ShareCode.of(game.round().challenge()).toString(), "This game's code is on the clipboard");
  }

  void copyResult() {
    DailyPuzzle daily = game.attempt().deal().daily();
    if (daily != null) {
      copy(
          Wording.summary(daily, game.attempt()),
          "Your result is on the clipboard, free of spoilers");
    }
  }

  private void copy(String text, String confirmation) {
    try {
      entry.getToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
      entry.say(confirmation, Theme.CYAN);
    } catch (IllegalStateException busy) {
      entry.say("The clipboard is busy; try again", Theme.RED);
    }
  }

  void askForCode() {
    game.whilePaused(this::playCode);
  }

  /** Asks until the code is good, or returns false when the player gives up. */
  private boolean playCode() {
    String code = "";
    String problem = "";
    while ((code = ask(code, problem)) != null) {
      try {
        Deal deal = game.games().dealer().shared(code);
        game.play(() -> deal);
        return true;
      } catch (IllegalArgumentException | WorkLimitException e) {
        problem =
            "That did not work: "
                + (e instanceof ParseException parse ? parse.reason() : e.getMessage())
                + ".";
      }
    }
    return false;
  }

  private @Nullable String ask(String code, String problem) {
    JLabel prompt =
        Theme.label(
            Theme.font(Font.PLAIN, 1),
            problem.isEmpty() ? Theme.TEXT : Theme.RED,
            SwingConstants.LEFT);
    prompt.setText(problem.isEmpty() ? "Paste the code of a game that someone sent you:" : problem);
    return (String)
        JOptionPane.showInputDialog(
            entry.getRootPane(),
            prompt,
            "Play a code",
            JOptionPane.PLAIN_MESSAGE,
            null,
            null,
            code);
  }
}
