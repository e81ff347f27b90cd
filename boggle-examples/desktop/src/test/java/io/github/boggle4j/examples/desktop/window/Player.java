package io.github.boggle4j.examples.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.desktop.model.Fixtures;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Works a real window with real mouse and key events, and reads what it shows. */
final class Player {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int SETTLE_MILLIS = 60;

  private final Robot robot = new Robot();
  private final JFrame frame;

  Player(JFrame frame) throws Exception {
    this.frame = frame;
    robot.setAutoDelay(15);
    await(frame::isShowing, true);
    focus();
  }

  /** Without a window manager, nobody else gives the window the keyboard. */
  void focus() throws Exception {
    settle();
    await(
        () -> {
          if (!frame.isFocused()) {
            frame.requestFocus();
          }
          return frame.isFocused();
        },
        true);
    JTextField field = named(JTextField.class, "Word");
    if (read(field::isShowing)) {
      click(field);
      await(field::isFocusOwner, true);
    }
  }

  /** Lets sent events arrive. {@link Robot#waitForIdle} can stall for seconds under Xvfb. */
  private void settle() {
    Toolkit.getDefaultToolkit().sync();
    robot.delay(SETTLE_MILLIS);
    CompletableFuture.runAsync(() -> {}, SwingUtilities::invokeLater).join();
  }

  static <T> T read(Callable<T> question) throws Exception {
    FutureTask<T> task = new FutureTask<>(question);
    SwingUtilities.invokeAndWait(task);
    return task.get();
  }

  /** Asks on the event thread until the answer is the expected one. */
  static <T> void await(Callable<T> question, T expected) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    T answer = read(question);
    while (!expected.equals(answer) && System.nanoTime() - deadline < 0) {
      Thread.sleep(25);
      answer = read(question);
    }
    assertThat(answer).isEqualTo(expected);
  }

  /** Waits until some window shows a text. A failure lists all that is shown. */
  void sees(String text) throws Exception {
    await(() -> shownText().contains(text) ? text : shownText(), text);
  }

  private String shownText() {
    return Arrays.stream(Window.getWindows())
        .flatMap(Player::partsOf)
        .filter(Component::isShowing)
        .map(
            part ->
                part instanceof JLabel label
                    ? label.getText()
                    : part instanceof JTextComponent field ? field.getText() : "")
        .collect(Collectors.joining("\n"));
  }

  <T extends Component> T named(Class<T> type, String name) {
    return all(type)
        .filter(part -> name.equals(part.getAccessibleContext().getAccessibleName()))
        .findFirst()
        .orElseThrow();
  }

  <T extends Component> Stream<T> all(Class<T> type) {
    return partsOf(frame).filter(type::isInstance).map(type::cast);
  }

  private static Stream<Component> partsOf(Component component) {
    Component[] children =
        component instanceof Container parent ? parent.getComponents() : new Component[0];
    return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(Player::partsOf));
  }

  /** Waits for a part of the open dialog. */
  <T extends Component> T inDialog(Class<T> type, String name) throws Exception {
    Callable<Optional<T>> search =
        () ->
            Arrays.stream(frame.getOwnedWindows())
                .flatMap(Player::partsOf)
                .filter(part -> type.isInstance(part) && part.isShowing())
                .filter(part -> name.equals(part.getAccessibleContext().getAccessibleName()))
                .map(type::cast)
                .findFirst();
    await(() -> search.call().isPresent(), true);
    return read(search).orElseThrow();
  }

  /** Closes a dialog by one of its buttons. */
  void answer(String button) throws Exception {
    JButton pressed = inDialog(JButton.class, button);
    click(pressed);
    await(pressed::isShowing, false);
  }

  /** Uncovers a new board. */
  void start() throws Exception {
    await(() -> board().getAccessibleContext().getAccessibleDescription(), "Ready?");
    focus();
    type("\n");
    sees("Drag across tiles");
  }

  JTextField dialogField() {
    return Arrays.stream(frame.getOwnedWindows())
        .flatMap(Player::partsOf)
        .filter(part -> part instanceof JTextField && part.isShowing())
        .map(JTextField.class::cast)
        .findFirst()
        .orElseThrow();
  }

  BoardView board() {
    return named(BoardView.class, "Board");
  }

  void type(String text) {
    text.chars().forEach(c -> keys(KeyEvent.getExtendedKeyCodeForChar(c)));
  }

  void shortcut(int key) {
    boolean meta =
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
    keys(meta ? KeyEvent.VK_META : KeyEvent.VK_CONTROL, key);
  }

  /** Holds the keys for no time at all, since a stall in between would make them repeat. */
  void keys(int... codes) {
    robot.setAutoDelay(0);
    Arrays.stream(codes).forEach(robot::keyPress);
    for (int i = codes.length - 1; i >= 0; i--) {
      robot.keyRelease(codes[i]);
    }
    robot.setAutoDelay(15);
    settle();
  }

  void click(Component component) throws Exception {
    Window window = SwingUtilities.getWindowAncestor(component);
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!reaches(component)) {
      assertThat(System.nanoTime() - deadline).as("the time to reach %s", component).isNegative();
      // Without a window manager, Java may think that a new window is at 0, 0. A move corrects it.
      SwingUtilities.invokeAndWait(() -> window.setLocation(window.getX() + 1, window.getY()));
    }
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    release();
  }

  /** Moves to a component's middle, and returns whether the component saw the pointer there. */
  private boolean reaches(Component component) throws Exception {
    Point middle = read(() -> new Point(component.getWidth() / 2, component.getHeight() / 2));
    AtomicBoolean seen = new AtomicBoolean();
    MouseAdapter watcher =
        new MouseAdapter() {
          @Override
          public void mouseMoved(MouseEvent event) {
            seen.set(event.getPoint().distance(middle) < 3);
          }
        };
    SwingUtilities.invokeAndWait(() -> component.addMouseMotionListener(watcher));
    moveTo(component, () -> new Point(middle.x + 5, middle.y));
    moveTo(component, () -> middle);
    settle();
    SwingUtilities.invokeAndWait(() -> component.removeMouseMotionListener(watcher));
    return seen.get();
  }

  /** Presses on the first cell and jumps to each of the others, without letting go. */
  void hold(String cells) throws Exception {
    moveOver(cells.substring(0, 2));
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    moveOver(cells);
  }

  void moveOver(String cells) throws Exception {
    for (Cell cell : Fixtures.cells(cells)) {
      moveTo(read(this::board), () -> board().geometry().centre(cell));
    }
  }

  /** Moves to a point that is given in cells. */
  void moveTo(double row, double column) throws Exception {
    moveTo(
        read(this::board),
        () -> {
          BoardGeometry geometry = board().geometry();
          Point2D first = geometry.centre(new Cell(0, 0));
          return new Point2D.Double(
              first.getX() + column * geometry.pitch(), first.getY() + row * geometry.pitch());
        });
  }

  void drag(String cells) throws Exception {
    hold(cells);
    release();
  }

  void release() {
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    settle();
  }

  private void moveTo(Component component, Callable<Point2D> place) throws Exception {
    settle();
    Point origin = read(component::getLocationOnScreen);
    Point2D point = read(place);
    robot.mouseMove(origin.x + (int) point.getX(), origin.y + (int) point.getY());
  }

  /** Leaves a picture of the window and its dialogs in target/screenshots. */
  void screenshot(String name) throws Exception {
    settle();
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    BufferedImage picture = robot.createScreenCapture(read(frame::getBounds));
    ImageIO.write(picture, "png", folder.resolve("game-" + name + ".png").toFile());
  }

  /** Returns the colour on the screen just inside a tile's left edge, clear of its letter. */
  Color colourOf(Cell cell) {
    BoardGeometry geometry = board().geometry();
    Point origin = board().getLocationOnScreen();
    Point2D centre = geometry.centre(cell);
    return robot.getPixelColor(
        origin.x + (int) (centre.getX() - geometry.pitch() * 0.34), origin.y + (int) centre.getY());
  }
}
