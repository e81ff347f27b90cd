package io.github.boggle4j.examples.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.model.Fixtures;
import io.github.boggle4j.examples.desktop.sound.Speaker;
import io.github.boggle4j.sound.ToneEvent;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real window for each test. It needs a display, but no window manager. */
abstract class WindowFixture {
  @TempDir Path folder;

  private final AtomicLong nanos = new AtomicLong();
  final List<byte[]> sounds = new CopyOnWriteArrayList<>();
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  GameWindow window;
  Player player;

  @BeforeEach
  void watchForExceptions() {
    Thread.setDefaultUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
  }

  @AfterEach
  void close() throws Exception {
    player.release();
    SwingUtilities.invokeAndWait(window::close);
    Thread.setDefaultUncaughtExceptionHandler(null);
    assertThat(uncaught).isEmpty();
  }

  void play(Deal opening) throws Exception {
    open(opening);
    player.start();
  }

  JList<?> list(String name) {
    return player.named(JList.class, name + " words");
  }

  String typed() {
    return player.named(JTextField.class, "Word").getText();
  }

  void open(Deal opening) throws Exception {
    Speaker speaker = new Speaker(Runnable::run, sounds::add);
    window =
        Player.read(() -> GameWindow.show(Fixtures.setup(opening, folder), nanos::get, speaker));
    player = new Player(window.frame());
  }

  void pass(int seconds) {
    nanos.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
  }

  JLabel label(String name) {
    return player.named(JLabel.class, name);
  }

  Board board() throws Exception {
    return Player.read(() -> player.board().geometry().board());
  }

  static byte[] sound(ToneEvent event) {
    return event.samples().array();
  }

  static String clipboard() throws Exception {
    return (String)
        Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
  }
}
