package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.model.Game;
import io.github.boggle4j.examples.desktop.model.Selection;
import io.github.boggle4j.examples.desktop.model.Setup;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.examples.desktop.sound.Speaker;
import io.github.boggle4j.examples.desktop.storage.Saves;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.time.Ticker;
import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Taskbar;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The game's window: it lays the parts out and keeps them in step with the {@link Game}. */
public final class GameWindow {
  private static final int POLL_MILLIS = 100;

  private final JFrame frame = new JFrame("Boggle");
  private final NoticeBar notices = new NoticeBar();
  private final Scoreboard scoreboard = new Scoreboard();
  private final Timer clock = new Timer(POLL_MILLIS, event -> tick());
  private final Saves saves;
  private final Game game;
  private final BoardView board;
  private final EntryPanel entry;
  private final Controls controls;
  private final SidePanel side;
  private final Dialogs dialogs;
  private final Keyboard keyboard;
  private @Nullable Deal announced;

  /** Returns whether a window can be opened. A display that is named may still be out of reach. */
  public static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError unreachable) {
      return false;
    }
  }

  /** Opens the game and returns. The window keeps the JVM alive. */
  public static void open(Setup setup) {
    SwingUtilities.invokeLater(
        () -> {
          GameWindow window = show(setup, Ticker.system(), Speaker.system());
          // Logging out, Ctrl+C and the Quit of macOS end the JVM without closing the window.
          Runtime.getRuntime().addShutdownHook(new Thread(window.saves::close));
        });
  }

  static GameWindow show(Setup setup, Ticker ticker, Speaker speaker) {
    Theme.install();
    GameWindow window = new GameWindow(setup, ticker, speaker);
    window.layOut();
    window.listen();
    window.showPhase();
    window.frame.setVisible(true);
    return window;
  }

  private GameWindow(Setup setup, Ticker ticker, Speaker speaker) {
    saves =
        new Saves(setup.dataFolder(), text -> SwingUtilities.invokeLater(() -> notices.post(text)));
    game = new Game(setup, saves, ticker, speaker, new Updates());
    board = new BoardView(game);
    entry = new EntryPanel(game);
    dialogs = new Dialogs(frame, game);
    keyboard = new Keyboard(frame, game, entry.field(), this::escape);
    Sharing sharing = new Sharing(game, entry);
    controls = new Controls(game, board, dialogs, sharing, this::setHinting, this::close);
    side = new SidePanel(game, board, controls.buttons());
  }

  private void layOut() {
    JPanel table = Theme.column(12);
    table.add(scoreboard, BorderLayout.NORTH);
    table.add(board);
    table.add(entry, BorderLayout.SOUTH);
    JPanel content = Theme.column(18);
    content.setBorder(Theme.padding(14, 18));
    content.add(table);
    content.add(side, BorderLayout.EAST);
    frame.add(notices, BorderLayout.NORTH);
    frame.add(content);
    frame.setJMenuBar(controls.menus());
    showIcon();
    frame.pack();
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setSize(fitted(frame.getSize(), screen));
    frame.setMinimumSize(fitted(UIScale.scale(new Dimension(730, 560)), screen));
    frame.setLocationRelativeTo(null);
  }

  private void showIcon() {
    frame.setIconImages(IntStream.of(16, 32, 64, 256).mapToObj(BoardPainter::icon).toList());
    // The Dock of macOS takes no notice of a window's icon.
    if (Taskbar.isTaskbarSupported()
        && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
      Taskbar.getTaskbar().setIconImage(BoardPainter.icon(256));
    }
  }

  private static Dimension fitted(Dimension size, Rectangle screen) {
    return new Dimension(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
  }

  private void listen() {
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowIconified(WindowEvent event) {
            game.setPaused(true);
          }

          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }
        });
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keyboard);
    clock.start();
  }

  private void escape() {
    game.select(Selection::clear);
    side.chooseTile(Optional.empty());
  }

  private void tick() {
    game.poll();
    scoreboard.update(game.attempt());
  }

  private void setHinting(boolean on) {
    side.setHinting(on);
  }

  private void showPhase() {
    Deal deal = game.attempt().deal();
    if (!deal.equals(announced)) {
      if (announced != null) {
        notices.withdraw(announced.warning());
      }
      announced = deal;
      notices.post(announced.warning());
    }
    board.trace(List.of(), Theme.CYAN);
    board.describe();
    scoreboard.update(game.attempt());
    entry.showPhase();
    controls.update();
    side.update();
    if (game.round().isOver()) {
      side.browseWords();
    } else {
      entry.field().requestFocusInWindow();
    }
  }

  void close() {
    clock.stop();
    game.poll();
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keyboard);
    frame.dispose();
    saves.close();
  }

  JFrame frame() {
    return frame;
  }

  private final class Updates implements Game.Listener {
    @Override
    public void phaseChanged() {
      showPhase();
    }

    @Override
    public void selectionChanged() {
      entry.showSelection();
      if (!game.selection().text().isEmpty()) {
        board.trace(List.of(), Theme.CYAN);
        entry.field().requestFocusInWindow();
      }
      board.repaint();
    }

    @Override
    public void judged(Verdict verdict, TilePath lit) {
      Challenge challenge = game.round().challenge();
      Color color = Theme.of(verdict, challenge);
      entry.say(Wording.verdict(verdict, challenge), color);
      board.flash(lit.cells(), color);
      if (verdict.isAccepted()) {
        scoreboard.update(game.attempt());
        side.update();
      }
    }

    @Override
    public void notice(String text) {
      notices.post(text);
    }

    @Override
    public boolean mayAbandonRound() {
      return dialogs.mayAbandonRound();
    }
  }
}
