package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.desktop.model.Choices;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.game.GameMode;
import java.awt.GridLayout;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;

/** The commands, as menus with shortcuts and as buttons. */
final class Controls {
  private final Game game;
  private final JMenuBar menus = new JMenuBar();
  private final JPanel buttons =
      new JPanel(new GridLayout(2, 2, UIScale.scale(6), UIScale.scale(6)));
  private final Map<JMenuItem, Predicate<Choices>> choiceItems = new HashMap<>();
  private final Action newGame;
  private final Action daily;
  private final Action replay;
  private final Action pause;
  private final Action finish;
  private final Action rotate;
  private final Action hints;
  private final Action copyResult;

  Controls(
      Game game,
      BoardView board,
      Dialogs dialogs,
      Sharing sharing,
      Consumer<Boolean> hinting,
      Runnable quit) {
    this.game = game;
    newGame = action("New game…", "N", dialogs::newGame);
    daily = action("Daily board", "D", game::playDaily);
    replay = action("Replay board", "L", game::replay);
    pause = action("Pause", "P", () -> game.setPaused(game.attempt().isPlaying()));
    finish = action("Finish", "E", game::finish);
    rotate = action("Rotate", "R", board::rotate);
    hints = toggle("Hints", "I", false, hinting);
    copyResult = action("Copy result", "Y", sharing::copyResult);
    Action bestScores = action("Best scores", "B", dialogs::bestScores);
    menu("Game", newGame, daily, replay, pause, finish, bestScores, action("Quit", "Q", quit));
    addSizes();
    addLevels();
    Action copyCode = action("Copy code", "K", sharing::copyCode);
    menu("Share", copyCode, action("Play a code…", "O", sharing::askForCode), copyResult);
    JMenu options = menu("Options", rotate);
    add(options, new JCheckBoxMenuItem(hints));
    add(options, new JCheckBoxMenuItem(toggle("Mute", "M", game.isMuted(), game::setMuted)));
    menu("Help", action("How to play", KeyStroke.getKeyStroke("F1"), dialogs::help));
  }

  JMenuBar menus() {
    return menus;
  }

  JPanel buttons() {
    return buttons;
  }

  /** Updates the actions and buttons for the phase of the round. */
  void update() {
    boolean begun = game.attempt().hasBegun();
    boolean over = game.round().isOver();
    boolean hasResult = over && game.attempt().deal().daily() != null;
    pause.putValue(Action.NAME, !begun ? "Start" : game.round().isPaused() ? "Resume" : "Pause");
    pause.setEnabled(!over);
    finish.setEnabled(begun && !over);
    replay.setEnabled(over);
    copyResult.setEnabled(hasResult);
    showChoices();
    buttons.removeAll();
    addButton(new JButton(over ? replay : rotate));
    addButton(over ? new JButton(hasResult ? copyResult : daily) : new JToggleButton(hints));
    addButton(new JButton(over ? rotate : pause));
    // New game replaces Finish and opens a dialog, so a double click on Finish does no harm.
    addButton(new JButton(over || !begun ? newGame : finish));
    buttons.revalidate();
    buttons.repaint();
  }

  private void showChoices() {
    choiceItems.forEach((item, isChosen) -> item.setSelected(isChosen.test(game.choices())));
  }

  private void addButton(AbstractButton button) {
    // A click leaves the keyboard in the word field.
    button.setRequestFocusEnabled(false);
    buttons.add(button);
  }

  private void addSizes() {
    JMenu menu = menu("Mode");
    for (GameMode size : game.games().sizes()) {
      JMenuItem item =
          addChoice(menu, Wording.menuEntry(size), choices -> choices.withSize(size.name()));
      item.setAccelerator(shortcut(Integer.toString(menu.getItemCount())));
    }
  }

  private void addLevels() {
    JMenu menu = menu("Difficulty");
    for (Level level : Level.values()) {
      JMenuItem item = addChoice(menu, level.label(), choices -> choices.withLevel(level));
      item.setEnabled(game.games().knowsCommonWords() || level == Level.PLAIN);
    }
  }

  /** Adds an item that starts a game with one choice changed. */
  private JMenuItem addChoice(JMenu menu, String name, UnaryOperator<Choices> change) {
    JMenuItem item = add(menu, new JRadioButtonMenuItem(name));
    item.addActionListener(
        event -> {
          game.newGame(change.apply(game.choices()));
          // Resets the selected item if the player declined to end the round.
          showChoices();
        });
    choiceItems.put(item, choices -> change.apply(choices).equals(choices));
    return item;
  }

  private JMenu menu(String name, Action... actions) {
    JMenu menu = menus.add(new JMenu(name));
    menu.setMnemonic(name.charAt(0));
    for (Action action : actions) {
      add(menu, new JMenuItem(action));
    }
    return menu;
  }

  private static JMenuItem add(JMenu menu, JMenuItem item) {
    item.setMnemonic(item.getText().charAt(0));
    return menu.add(item);
  }

  private static Action toggle(String name, String key, boolean on, Consumer<Boolean> changed) {
    Action action = action(name, key, () -> {});
    action.putValue(Action.SELECTED_KEY, on);
    action.addPropertyChangeListener(
        event -> {
          if (event.getPropertyName().equals(Action.SELECTED_KEY)) {
            changed.accept((Boolean) event.getNewValue());
          }
        });
    return action;
  }

  private static Action action(String name, String key, Runnable command) {
    return action(name, shortcut(key), command);
  }

  private static Action action(String name, KeyStroke keys, Runnable command) {
    Action action =
        new AbstractAction(name) {
          @Override
          public void actionPerformed(ActionEvent event) {
            command.run();
          }
        };
    action.putValue(Action.ACCELERATOR_KEY, keys);
    return action;
  }

  /** Returns the key with Ctrl, or with ⌘ on macOS. */
  private static KeyStroke shortcut(String key) {
    int modifier = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    return KeyStroke.getKeyStroke(KeyStroke.getKeyStroke(key).getKeyCode(), modifier);
  }
}
