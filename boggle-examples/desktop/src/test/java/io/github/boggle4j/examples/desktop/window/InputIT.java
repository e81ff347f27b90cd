package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.desktop.model.Fixtures;
import io.github.boggle4j.game.GameMode;
import java.awt.event.KeyEvent;
import javax.swing.JTextField;
import javax.swing.MenuSelectionManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The pointer and the keys do what the player means. */
class InputIT extends WindowFixture {
  @BeforeEach
  void start() throws Exception {
    play(Fixtures.deal(GameMode.CLASSIC, Board.parse("cats/ored/line/mapp")));
  }

  @Test
  void aDragThatEndsInTheLastTilesCornerTakesThatTile() throws Exception {
    player.hold("11 12");
    player.moveTo(1.38, 2.62);
    player.release();
    player.sees("RED +1");
  }

  @Test
  void aDragWhoseEventsWereMergedInventsNoTile() throws Exception {
    // The straight line from C to E passes A and R.
    player.drag("00 12");
    player.drag("00 10 12");
    player.sees("CORE +1");
    Player.await(() -> list("Found").getModel().getSize(), 1);
  }

  @Test
  void theLetterThatPicksAMenuItemStaysOutOfTheWord() throws Exception {
    openMenu(KeyEvent.VK_D);
    player.type("h");
    player.sees("Hard");
    player.start();
    Player.await(this::typed, "");

    player.type("z");
    openMenu(KeyEvent.VK_O);
    player.type("h");
    player.sees("words left");
    player.type("z");
    Player.await(this::typed, "ZZ");
  }

  private void openMenu(int key) throws Exception {
    player.keys(KeyEvent.VK_ALT, key);
    Player.await(() -> MenuSelectionManager.defaultManager().getSelectedPath().length > 0, true);
  }

  @Test
  void escapeClearsTheWordWhereverTheFocusIs() throws Exception {
    player.type("cor");
    Player.await(this::typed, "COR");
    player.keys(KeyEvent.VK_TAB);
    Player.await(() -> player.named(JTextField.class, "Word").isFocusOwner(), false);
    player.keys(KeyEvent.VK_ESCAPE);
    Player.await(this::typed, "");
  }
}
