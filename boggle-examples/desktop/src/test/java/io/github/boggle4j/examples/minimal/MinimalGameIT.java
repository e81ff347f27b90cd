package io.github.boggle4j.examples.minimal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.TrieDictionary;
import java.awt.Component;
import java.awt.Container;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MinimalGameIT {
  @Test
  @Timeout(60)
  void playsARoundToItsEnd() throws Exception {
    AtomicLong nanos = new AtomicLong();
    Challenge challenge =
        Challenge.of(GameMode.CLASSIC, Board.parse("cat/dog"), Language.english())
            .withDictionary(TrieDictionary.of(List.of("cat", "coat", "dog", "god", "tag")));
    JFrame window = onSwing(() -> new MinimalGame(challenge, nanos::get).open());
    try {
      // The drag goes on to G, and back again.
      assertThat(onSwing(() -> drag(window, "COATGT"))).contains("coat +1");
      assertThat(onSwing(() -> drag(window, "COAT"))).contains("coat is already found");
      assertThat(onSwing(() -> drag(window, "TAC"))).contains("tac is not a word");

      // One jump over the O.
      assertThat(onSwing(() -> drag(window, "DG"))).contains("dog +1");
      assertThat(onSwing(() -> letGoInACorner(window))).contains("tag +1");
      nanos.set(Duration.ofMinutes(3).toNanos());
      while (!onSwing(() -> labels(window)).contains("Game over: 3 of 5 points")) {
        Thread.sleep(20);
      }

      assertThat(onSwing(() -> labels(window))).contains("0:00     Score 3");
      assertThat(onSwing(() -> all(window, JTextArea.class).findFirst().orElseThrow().getText()))
          .isEqualTo("coat (1)\ndog (1)\ntag (1)\n\nMissed:\ncat (1)\ngod (1)\n");
    } finally {
      SwingUtilities.invokeAndWait(window::dispose);
    }
  }

  /** Returns the window's labels afterwards. */
  private static List<String> drag(JFrame window, String letters) {
    send(window, MouseEvent.MOUSE_PRESSED, letters.charAt(0));
    letters.chars().forEach(letter -> send(window, MouseEvent.MOUSE_DRAGGED, letter));
    send(window, MouseEvent.MOUSE_RELEASED, letters.charAt(letters.length() - 1));
    return labels(window);
  }

  private static List<String> letGoInACorner(JFrame window) {
    send(window, MouseEvent.MOUSE_PRESSED, 'T');
    send(window, MouseEvent.MOUSE_DRAGGED, 'A');
    send(window, MouseEvent.MOUSE_RELEASED, 'G', -0.4);
    return labels(window);
  }

  private static void send(JFrame window, int kind, int letter) {
    send(window, kind, letter, 0);
  }

  private static void send(JFrame window, int kind, int letter, double offCentre) {
    JLabel tile =
        all(window, JLabel.class)
            .filter(label -> label.isOpaque() && label.getText().charAt(0) == letter)
            .findFirst()
            .orElseThrow();
    int x = (int) (tile.getBounds().getCenterX() + offCentre * tile.getWidth());
    int y = (int) (tile.getBounds().getCenterY() + offCentre * tile.getHeight());
    tile.getParent().dispatchEvent(new MouseEvent(tile.getParent(), kind, 0, 0, x, y, 1, false));
  }

  private static List<String> labels(JFrame window) {
    return all(window, JLabel.class).map(JLabel::getText).toList();
  }

  private static <T> Stream<T> all(Component root, Class<T> type) {
    if (type.isInstance(root)) {
      return Stream.of(type.cast(root));
    }
    return root instanceof Container parent
        ? Stream.of(parent.getComponents()).flatMap(child -> all(child, type))
        : Stream.empty();
  }

  private static <T> T onSwing(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    SwingUtilities.invokeLater(task);
    return task.get();
  }
}
