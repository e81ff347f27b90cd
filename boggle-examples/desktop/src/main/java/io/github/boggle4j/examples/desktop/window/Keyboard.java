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

  /** A menu acts and closes when a key goes down, and the key's letter arrives only after that. */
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

  /** A letter belongs to the word, even if a list or a button has the keyboard. */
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
