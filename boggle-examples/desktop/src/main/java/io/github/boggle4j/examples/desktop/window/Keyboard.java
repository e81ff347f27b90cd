package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.examples.desktop.model.Game;
import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import javax.swing.JFrame;
import javax.swing.JTextField;
import javax.swing.MenuSelectionManager;

/** Sends each key to where the player meant it, whichever part of the window has the focus. */
final class Keyboard implements KeyEventDispatcher {
  private final JFrame frame;
  private final Game game;
  private final JTextField field;
  private final Runnable escape;

  /**
   * Whether the last key was pressed in a menu. Its KEY_TYPED event arrives after the menu has
   * closed, and must be dropped.
   */
  private boolean pressedInMenu;

  Keyboard(JFrame frame, Game game, JTextField field, Runnable escape) {
    this.frame = frame;
    this.game = game;
    this.field = field;
    this.escape = escape;
  }

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    boolean inMenu = MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
    boolean inWindow = frame.isFocused() && !inMenu;
    if (event.getID() == KeyEvent.KEY_TYPED) {
      return (pressedInMenu && !inMenu) || (inWindow && takeStrayLetter(event));
    }
    boolean pressed = event.getID() == KeyEvent.KEY_PRESSED;
    pressedInMenu = pressed && inMenu;
    if (pressed && inWindow && event.getKeyCode() == KeyEvent.VK_ESCAPE) {
      escape.run();
    }
    return false;
  }

  /**
   * Sends a letter to the word field if another component has the focus. Returns whether it did.
   */
  private boolean takeStrayLetter(KeyEvent event) {
    boolean stray =
        Character.isLetter(event.getKeyChar())
            && !(event.isAltDown() || event.isControlDown() || event.isMetaDown())
            && game.attempt().isPlaying()
            && !field.isFocusOwner();
    if (stray) {
      field.requestFocusInWindow();
      field.replaceSelection(String.valueOf(event.getKeyChar()));
    }
    return stray;
  }
}
