package io.github.boggle4j.examples.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.examples.desktop.model.Fixtures;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class DialogsIT extends WindowFixture {
  @Test
  void aNewGameAsksBeforeItEndsARoundAndTheClockWaits() throws Exception {
    play(Fixtures.deal());
    player.type("pears\n");
    player.shortcut(KeyEvent.VK_N);
    player.inDialog(JButton.class, "Roll the dice");
    pass(600);
    player.answer("Roll the dice");
    player.sees("You have found 1 word");
    player.screenshot("question");
    player.answer("Keep playing");
    player.sees("Drag across tiles");
    player.sees("3:00");

    player.focus();
    player.shortcut(KeyEvent.VK_2);
    player.answer("Keep playing");
    assertThat(board()).isEqualTo(Fixtures.BOARD);
    player.focus();
    player.shortcut(KeyEvent.VK_2);
    player.answer("End the round");
    player.sees("5×5");
  }

  @Test
  void theChoicesOfTheDialogAreDealtAndKept() throws Exception {
    open(Fixtures.deal());
    player.screenshot("ready");
    player.shortcut(KeyEvent.VK_N);
    choose("Size", "Big: 5×5, 4:00, 3+ letters");
    choose("Difficulty", "Easy");
    choose("Language", "French");
    choose("Clock", "Three misses");
    player.click(player.inDialog(JCheckBox.class, "Common words only"));
    player.click(player.inDialog(JCheckBox.class, "Premium tiles"));
    player.screenshot("new-game");
    player.answer("Roll the dice");
    String rules =
        "Easy · French · 5×5 · 3+ letters · Three misses · Common words only · Premium tiles";
    player.sees(rules);
    SwingUtilities.invokeAndWait(window::close);

    play(null);
    player.sees(rules);
    player.type("zzzz\n");
    player.sees("Misses left: 2");
    player.screenshot("french");
    player.type("zzzz\nzzzz\n");
    Player.await(() -> player.named(JButton.class, "Wiktionary").isShowing(), true);
    player.screenshot("french-results");
  }

  @Test
  void theLengthOfARoundAndTheShortestWordAreChosenAndKept() throws Exception {
    open(Fixtures.deal());
    player.shortcut(KeyEvent.VK_N);
    choose("Round length", "10:00");
    choose("Shortest word", "5 letters");
    player.answer("Roll the dice");
    player.sees("5+ letters");
    SwingUtilities.invokeAndWait(window::close);
    open(null);
    player.sees("5+ letters");
    player.sees("10:00");
  }

  @Test
  void theSmallestWindowCutsNoLabelShort() throws Exception {
    play(
        Fixtures.deal(
            GameMode.CLASSIC.withoutTimeLimit().withClock(ClockRules.standard().withGuessLimit(30)),
            Fixtures.BOARD));
    JFrame frame = window.frame();
    SwingUtilities.invokeAndWait(() -> frame.setSize(frame.getMinimumSize()));
    Player.await(() -> frame.getRootPane().getWidth() <= frame.getMinimumSize().width, true);
    player.sees("Guesses left: 30");
    player.screenshot("smallest");
    Player.await(
        () ->
            player
                .all(JLabel.class)
                .filter(
                    label -> label.isShowing() && label.getPreferredSize().width > label.getWidth())
                .map(JLabel::getText)
                .toList(),
        List.of());
  }

  private void choose(String name, String item) throws Exception {
    JComboBox<?> list = player.inDialog(JComboBox.class, name);
    SwingUtilities.invokeAndWait(() -> list.setSelectedItem(item));
  }

  @Test
  void theBestScoresAndTheHelpOpen() throws Exception {
    play(Fixtures.deal());
    player.type("strange\n");
    player.keys(KeyEvent.VK_F1);
    player.sees("The rules");
    player.sees("AE,");
    player.screenshot("help");
    pass(600);
    player.answer("Close");
    player.sees("Drag across tiles");
    pass(180);
    player.sees("Time's up");
    player.screenshot("results");
    player.focus();
    player.shortcut(KeyEvent.VK_B);
    player.sees("Classic\n4×4 · 3:00 · 3+ letters\n5");
    player.screenshot("best-scores");
    player.answer("Close");
  }
}
