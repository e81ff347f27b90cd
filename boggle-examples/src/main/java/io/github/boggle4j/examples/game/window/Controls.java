package io.github.boggle4j.examples.game.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.examples.game.Game;
import io.github.boggle4j.examples.game.Setup;
import io.github.boggle4j.examples.game.Wording;
import io.github.boggle4j.examples.game.sound.Speaker;
import io.github.boggle4j.game.GameMode;
import java.awt.GridLayout;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.ButtonGroup;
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
  private final Map<GameMode, JMenuItem> modeItems = new HashMap<>();
  private final Action newGame;
  private final Action daily;
  private final Action pause;
  private final Action finish;
  private final Action rotate;
  private final Action hints;
  private final Action copyCode;
  private final Action copyResult;

  Controls(
      Setup setup,
      Game game,
      BoardView board,
      Sharing sharing,
      Speaker speaker,
      Consumer<Boolean> hinting,
      Runnable quit) {
    this.game = game;
    newGame = action("New game", "N", () -> game.newGame(game.mode(), game.level()));
    daily = action("Daily board", "D", game::playDaily);
    pause = action("Pause", "P", () -> game.setPaused(game.isPlaying()));
    finish = action("Finish", "E", game::finish);
    rotate = action("Rotate", "R", board::rotate);
    hints = toggle("Hints", "I", false, hinting);
    copyCode = action("Copy code", "K", sharing::copyCode);
    copyResult = action("Copy result", "Y", sharing::copyResult);
    menu("Game", newGame, daily, pause, finish, action("Quit", "Q", quit));
    addModes(setup.modes());
    addLevels(setup.dealer().hasLevels());
    menu("Share", copyCode, action("Play a code…", "O", sharing::askForCode), copyResult);
    JMenu options = menu("Options", rotate);
    options.add(new JCheckBoxMenuItem(hints));
    options.add(new JCheckBoxMenuItem(toggle("Mute", "M", setup.muted(), speaker::setMuted)));
  }

  JMenuBar menus() {
    return menus;
  }

  JPanel buttons() {
    return buttons;
  }

  /** Offers what suits the phase of the round. */
  void update() {
    boolean over = game.round().isOver();
    boolean hasResult = over && game.deal().daily() != null;
    pause.putValue(Action.NAME, game.round().isPaused() ? "Resume" : "Pause");
    pause.setEnabled(!over);
    finish.setEnabled(!over);
    copyResult.setEnabled(hasResult);
    modeItems.forEach((mode, item) -> item.setSelected(mode.equals(game.mode())));
    buttons.removeAll();
    addButton(new JButton(rotate));
    addButton(over ? new JButton(newGame) : new JToggleButton(hints));
    addButton(new JButton(hasResult ? copyResult : over ? daily : pause));
    // Something harmless takes the place of Finish, in case it is clicked twice.
    addButton(new JButton(over ? copyCode : finish));
    buttons.revalidate();
    buttons.repaint();
  }

  private void addButton(AbstractButton button) {
    // A click leaves the keyboard in the word field.
    button.setRequestFocusEnabled(false);
    buttons.add(button);
  }

  private void addModes(List<GameMode> modes) {
    JMenu menu = menu("Mode");
    ButtonGroup group = new ButtonGroup();
    for (GameMode mode : modes) {
      String key = Integer.toString(group.getButtonCount() + 1);
      JMenuItem item =
          new JRadioButtonMenuItem(
              action(Wording.menuEntry(mode), key, () -> game.newGame(mode, game.level())));
      group.add(menu.add(item));
      modeItems.put(mode, item);
    }
  }

  private void addLevels(boolean hasLevels) {
    JMenu menu = menu("Difficulty");
    ButtonGroup group = new ButtonGroup();
    for (Level level : Level.values()) {
      JMenuItem item = new JRadioButtonMenuItem(level.label(), level == game.level());
      item.setMnemonic(level.label().charAt(0));
      item.setEnabled(hasLevels || level == Level.PLAIN);
      item.addActionListener(event -> game.newGame(game.mode(), level));
      group.add(menu.add(item));
    }
  }

  private JMenu menu(String name, Action... actions) {
    JMenu menu = menus.add(new JMenu(name));
    menu.setMnemonic(name.charAt(0));
    for (Action action : actions) {
      menu.add(action);
    }
    return menu;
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
    Action action =
        new AbstractAction(name) {
          @Override
          public void actionPerformed(ActionEvent event) {
            command.run();
          }
        };
    int modifier = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    action.putValue(
        Action.ACCELERATOR_KEY,
        KeyStroke.getKeyStroke(KeyStroke.getKeyStroke(key).getKeyCode(), modifier));
    return action;
  }
}
