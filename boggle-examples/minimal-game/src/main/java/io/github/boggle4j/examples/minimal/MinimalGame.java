package io.github.boggle4j.examples.minimal;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Pointer;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.time.Ticker;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * A whole game of Boggle on Swing and boggle-core alone. Drag across the tiles to spell a word, and
 * drag back to undo.
 *
 * <pre>java -cp boggle-core-VERSION.jar MinimalGame.java</pre>
 */
public final class MinimalGame {
  private static final Color TILE = new Color(0xF3EBD8);
  private static final Color CHOSEN = new Color(0xFFC145);

  private final JFrame window = new JFrame("Boggle");
  private final JLabel status = label(20);
  private final JLabel message = label(20);
  private final JTextArea words = new JTextArea(0, 16);
  private final JButton button = new JButton("Finish");
  private final Map<Cell, JLabel> tiles = new LinkedHashMap<>();
  private final Timer timer = new Timer(100, event -> tick());

  // The round knows the rules, the time and the score. The path knows which moves are legal.
  private final Round round;
  private TilePath path;

  MinimalGame(Challenge challenge, Ticker ticker) {
    round = Round.start(challenge, ticker, event -> new Thread(() -> play(event)).start());
    path = TilePath.empty(challenge.board());
  }

  public static void main(String[] args) {
    SwingUtilities.invokeLater(MinimalGame::newGame);
  }

  private static void newGame() {
    GameMode mode = GameMode.CLASSIC;
    new MinimalGame(Challenge.of(mode, mode.roll(), Language.english()), Ticker.system()).open();
  }

  JFrame open() {
    words.setEditable(false);
    words.setLineWrap(true);
    button.addActionListener(event -> finishOrRestart());
    message.setText("Drag across the tiles to spell a word");
    JPanel side = new JPanel(new BorderLayout());
    side.add(new JScrollPane(words));
    side.add(button, BorderLayout.SOUTH);
    window.add(status, BorderLayout.NORTH);
    window.add(boardPanel());
    window.add(side, BorderLayout.EAST);
    window.add(message, BorderLayout.SOUTH);
    window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    tick();
    timer.start();
    window.pack();
    window.setLocationRelativeTo(null);
    window.setVisible(true);
    return window;
  }

  private JPanel boardPanel() {
    JPanel panel = new JPanel(new GridLayout(0, path.board().columns()));
    for (Cell cell : path.board().cells()) {
      JLabel tile = label(40);
      tile.setText(path.board().tile(cell).toString());
      tile.setPreferredSize(new Dimension(104, 104));
      tile.setBorder(BorderFactory.createLineBorder(panel.getBackground(), 4));
      tile.setOpaque(true);
      tile.setBackground(TILE);
      tiles.put(cell, tile);
      panel.add(tile);
    }
    MouseAdapter mouse =
        new MouseAdapter() {
          private Pointer last = new Pointer(0, 0);

          @Override
          public void mousePressed(MouseEvent event) {
            last = pointer(event.getPoint(), panel);
            dragTo(last.cell());
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            Pointer now = pointer(event.getPoint(), panel);
            last.cellsTo(now).forEach(cell -> dragTo(cell));
            last = now;
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            mouseDragged(event);
            if (last.isOnTile() && !path.contains(last.cell())) {
              dragTo(last.cell());
            }
            submit();
          }
        };
    panel.addMouseListener(mouse);
    panel.addMouseMotionListener(mouse);
    return panel;
  }

  /** Measures a point in tiles. */
  private Pointer pointer(Point point, JPanel panel) {
    return new Pointer(
        point.getY() * path.board().rows() / panel.getHeight(),
        point.getX() * path.board().columns() / panel.getWidth());
  }

  private void dragTo(Cell cell) {
    if (!round.isOver()) {
      select(path.dragTo(cell));
      message.setText(path.word().toUpperCase(Locale.ROOT));
    }
  }

  private void select(TilePath selection) {
    path = selection;
    tiles.forEach((cell, tile) -> tile.setBackground(path.cells().contains(cell) ? CHOSEN : TILE));
  }

  private void submit() {
    if (path.isEmpty()) {
      return;
    }
    Verdict verdict = round.guess(path);
    message.setText(
        verdict.word()
            + switch (verdict.outcome()) {
              case ACCEPTED -> " +" + verdict.points();
              case TOO_SHORT -> " is too short";
              case ALREADY_FOUND -> " is already found";
              case NOT_A_WORD -> " is not a word";
              default -> " does not count";
            });
    if (verdict.isAccepted()) {
      words.append(verdict.word() + " (" + verdict.points() + ")\n");
    }
    select(TilePath.empty(path.board()));
  }

  /** The library has no thread of its own, so the game polls it. */
  private void tick() {
    boolean over = round.isOver();
    round.poll();
    Duration left = round.remaining().orElseThrow().plusMillis(999);
    status.setText(
        "%d:%02d     Score %d".formatted(left.toMinutes(), left.toSecondsPart(), round.score()));
    if (over) {
      timer.stop();
      showResult();
    }
  }

  private void showResult() {
    select(TilePath.empty(path.board()));
    message.setText("Game over: " + round.result());
    words.append("\nMissed:\n");
    round.result().missed().stream()
        .sorted(ScoredWord.commonFirst(round.challenge()::isCommon))
        .forEach(missed -> words.append(missed + "\n"));
    words.setCaretPosition(0);
    button.setText("New game");
  }

  private void finishOrRestart() {
    if (timer.isRunning()) {
      round.finish();
    } else {
      newGame();
      window.dispose();
    }
  }

  private static void play(ToneEvent event) {
    AudioFormat format = new AudioFormat(ToneEvent.SAMPLE_RATE, 16, 1, true, false);
    byte[] samples = event.samples().array();
    try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
      line.open(format);
      line.start();
      line.write(samples, 0, samples.length);
      line.drain();
    } catch (LineUnavailableException | IllegalArgumentException noSpeaker) {
      // The game goes on in silence.
    }
  }

  private static JLabel label(int size) {
    JLabel label = new JLabel("", SwingConstants.CENTER);
    label.setFont(new Font(Font.SANS_SERIF, Font.BOLD, size));
    label.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
    return label;
  }
}
