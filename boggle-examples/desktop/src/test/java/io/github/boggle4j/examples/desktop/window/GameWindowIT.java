package io.github.boggle4j.examples.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.model.Fixtures;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.sound.ToneEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextField;
import javax.swing.ListModel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

/** Whole rounds, in a real window. */
class GameWindowIT extends WindowFixture {
  @Test
  void aWholeRound() throws Exception {
    play(Fixtures.deal());
    findsWordsInEveryWay();
    isToldEachRefusal();
    pausesAndRotates();
    runsOutOfTime();
    readsTheMissedWords();
    SwingUtilities.invokeAndWait(window::close);
    open(null);
    Player.await(() -> label("Best score").getText(), "6");
  }

  private void findsWordsInEveryWay() throws Exception {
    player.drag("00 01 02 01 11 02 03");
    player.sees("PEARS +2");
    // One jump along a diagonal, over the A.
    player.drag("00 22 12 23 13");
    player.sees("PANTEG is not in the dictionary");
    for (String cell : List.of("10", "11", "22", "23", "23")) {
      player.drag(cell);
    }
    player.sees("LANE +1");
    player.type("slat");
    Player.await(() -> player.board().shownPath(), Fixtures.cells("20 10 11 12"));
    Player.await(() -> player.colourOf(new Cell(1, 0)), Theme.CYAN);
    player.type("e\n");
    player.sees("SLATE +2");
    assertThat(sounds).contains(sound(ToneEvent.FOUND), sound(ToneEvent.WRONG));
  }

  private void isToldEachRefusal() throws Exception {
    player.type("pe\n");
    player.sees("PE is too short");
    player.type("zoo\n");
    player.sees("ZOO is not on the board");
    player.type("lane\n");
    player.sees("You already found LANE");
    SwingUtilities.invokeAndWait(
        () -> player.named(JTextField.class, "Word").setText("<html><b>x"));
    player.type("\n");
    player.sees("<HTML><B>X is not on the board");
    assertThat(
            Player.read(
                () ->
                    player
                        .all(JLabel.class)
                        .allMatch(label -> label.getClientProperty("html") == null)))
        .isTrue();
  }

  private void pausesAndRotates() throws Exception {
    player.click(Player.read(() -> player.named(JButton.class, "Pause")));
    Player.await(() -> player.colourOf(new Cell(0, 0)), Theme.SURFACE);
    pass(600);
    player.keys(KeyEvent.VK_TAB);
    Player.await(() -> player.named(JTextField.class, "Word").isFocusOwner(), false);
    player.type("\n");
    Player.await(() -> player.colourOf(new Cell(0, 0)), Theme.IVORY);
    player.sees("3:00");
    player.shortcut(KeyEvent.VK_R);
    Player.await(() -> player.board().geometry().turns(), 1);
    player.drag("00 01 11");
    player.sees("PEA +1");
    player.keys(KeyEvent.VK_TAB);
    Player.await(() -> player.named(WordTabs.class, "Words").isFocusOwner(), true);
    player.keys(KeyEvent.VK_DOWN);
    Player.await(() -> player.named(JList.class, "Found words").getSelectedIndex(), 0);
    player.shortcut(KeyEvent.VK_I);
    player.sees(Fixtures.deal().challenge().words().size() - 4 + " words left");
    player.screenshot("hints");
  }

  private void runsOutOfTime() throws Exception {
    Player.await(() -> label("Time").getForeground(), Theme.CYAN);
    pass(150);
    Player.await(() -> label("Time").getForeground(), Theme.AMBER);
    pass(20);
    Player.await(() -> label("Time").getForeground(), Theme.RED);
    Player.await(() -> Arrays.equals(sounds.get(sounds.size() - 1), sound(ToneEvent.TICK)), true);
    player.hold("20 21 22");
    pass(10);
    player.sees("A new best!");
    player.sees("Time's up");
    player.release();
    player.sees("6 of " + Fixtures.deal().challenge().maximum() + " points");
  }

  private void readsTheMissedWords() throws Exception {
    JList<?> missed = Player.read(() -> player.named(JList.class, "Missed words"));
    List<ScoredWord> words =
        Player.read(
            () ->
                IntStream.range(0, missed.getModel().getSize())
                    .mapToObj(i -> (ScoredWord) missed.getModel().getElementAt(i))
                    .toList());
    assertThat(words.stream().map(word -> Language.english().isCommon(word.word())).toList())
        .contains(true, false)
        .isSortedAccordingTo(Comparator.reverseOrder());
    Player.await(missed::isFocusOwner, true);
    player.type("ter");
    player.keys(KeyEvent.VK_DOWN);
    Player.await(() -> player.board().shownPath(), words.get(1).path().cells());
    player.keys(KeyEvent.VK_RIGHT);
    Player.await(() -> player.board().shownPath(), Fixtures.cells("00 01 11"));
    player.sees("(noun)");
  }

  @Test
  void aTileListsTheMissedWordsThatUseItAndTheBoardCanBeReplayed() throws Exception {
    play(Fixtures.deal(GameMode.CLASSIC, Board.parse("cats/####/dog#")));
    player.shortcut(KeyEvent.VK_E);
    player.sees("Finished");
    List<String> all = Player.read(this::missed);
    player.drag("03");
    Player.await(this::missed, List.of("cats"));
    player.screenshot("tile");
    player.drag("03");
    Player.await(this::missed, all);
    player.drag("21");
    Player.await(this::missed, List.of("dog", "god"));
    player.keys(KeyEvent.VK_ESCAPE);
    Player.await(this::missed, all);

    player.click(Player.read(() -> player.named(JButton.class, "Replay board")));
    player.start();
    all.forEach(word -> player.type(word + "\n"));
    player.sees("All found!");
    Player.await(() -> label("Best score").getText(), "0");
  }

  private List<String> missed() {
    ListModel<?> words = list("Missed").getModel();
    return IntStream.range(0, words.getSize())
        .mapToObj(i -> ((ScoredWord) words.getElementAt(i)).word())
        .toList();
  }

  @Test
  void hintsGreyATileThatNoWordNeedsAndOffensiveWordsAreNotListed() throws Exception {
    Challenge challenge =
        Fixtures.deal(GameMode.CLASSIC, Board.parse("cats/####/dog#")).challenge();
    play(new Deal(challenge.withHiddenWords("god"::equals), null, "", ""));
    player.shortcut(KeyEvent.VK_I);
    player.type("cats\ngod\n");
    player.sees("Counted: 1 point");
    Player.await(() -> player.colourOf(new Cell(0, 3)), Theme.MUTED);
    Player.await(() -> player.colourOf(new Cell(0, 1)), Theme.IVORY);
    Player.await(() -> player.named(WordTabs.class, "Words").getTabCount(), 1);
  }

  @Test
  void theSidePanelGrowsWithTheWindow() throws Exception {
    open(Fixtures.deal());
    SidePanel side = Player.read(() -> player.all(SidePanel.class).findFirst().orElseThrow());
    int narrow = Player.read(side::getWidth);
    SwingUtilities.invokeAndWait(() -> window.frame().setSize(1400, 700));
    Player.await(() -> side.getWidth() > narrow * 1.5, true);
    assertThat(window.frame().getIconImages()).hasSizeGreaterThan(1);
  }

  @Test
  void theModeChangesInMidDragAndTheRoundOutlivesTheWindow() throws Exception {
    play(Fixtures.deal());
    player.hold("00 01 11");
    player.sees("PEA");
    player.shortcut(KeyEvent.VK_4);
    player.sees("Super big");
    player.moveOver("12 13 24");
    player.release();
    player.start();
    Board board = board();
    String word = Challenge.of(GameMode.SUPER_BIG, board, Language.english()).words().get(0).word();
    player.shortcut(KeyEvent.VK_M);
    player.type(word + "\n");
    player.sees(word.toUpperCase(Locale.ROOT) + " +");
    assertThat(sounds).isEmpty();
    pass(45);
    SwingUtilities.invokeAndWait(window::close);

    open(null);
    player.sees("3:15");
    assertThat(board()).isEqualTo(board);
    Player.await(() -> player.board().getAccessibleContext().getAccessibleDescription(), "Paused");
    Player.await(() -> player.named(JList.class, "Found words").getModel().getSize(), 1);
  }

  @Test
  void codesAndTheDailyResultGoThroughTheClipboard() throws Exception {
    play(Fixtures.deal());
    player.shortcut(KeyEvent.VK_K);
    player.sees("code is on the clipboard");
    assertThat(ShareCode.parse(clipboard()).board()).isEqualTo(Fixtures.BOARD);
    String code = clipboard();

    player.shortcut(KeyEvent.VK_D);
    player.sees("Daily classic");
    player.start();
    player.shortcut(KeyEvent.VK_E);
    player.sees(" points");
    player.shortcut(KeyEvent.VK_Y);
    player.sees("result is on the clipboard");
    assertThat(clipboard()).startsWith("Daily Boggle 2027-01-31 (classic)\n");

    player.shortcut(KeyEvent.VK_D);
    player.sees("You have seen this board before");
    player.start();
    player.shortcut(KeyEvent.VK_E);
    player.sees("Replay: 0 of");
    player.shortcut(KeyEvent.VK_Y);
    player.sees("result is on the clipboard");
    assertThat(clipboard()).startsWith("Daily Boggle 2027-01-31 (classic), replay\n");

    player.shortcut(KeyEvent.VK_O);
    answer("Paste the code", code.substring(0, 12));
    answer("mistyped or cut short", code);
    player.sees("From a code");
    assertThat(board()).isEqualTo(Fixtures.BOARD);
  }

  private void answer(String prompt, String text) throws Exception {
    player.sees(prompt);
    player.click(Player.read(player::dialogField));
    Player.await(() -> player.dialogField().isFocusOwner(), true);
    player.shortcut(KeyEvent.VK_A);
    player.type(text + "\n");
  }
}
