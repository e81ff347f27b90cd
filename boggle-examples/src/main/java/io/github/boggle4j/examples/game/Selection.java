package io.github.boggle4j.examples.game;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The word being put together, by dragging, clicking, typing or a mix of them. */
public final class Selection {
  private static final int PATHS_TO_COMPARE = 64;

  private final Challenge challenge;
  private TilePath path;
  private String text = "";
  private @Nullable Cell pressed;
  private boolean dragged;
  private boolean confirming;

  public Selection(Challenge challenge) {
    this.challenge = challenge;
    this.path = TilePath.empty(challenge.board());
  }

  public TilePath path() {
    return path;
  }

  public String text() {
    return text;
  }

  /** Returns whether the path spells all of the text: Q alone does not spell the Qu tile. */
  boolean isSpelledByPath() {
    return challenge.dictionary().folding().fold(path.word()).equals(folded());
  }

  String folded() {
    return challenge.dictionary().folding().fold(text.strip());
  }

  public boolean isOffBoard() {
    return path.isEmpty() && !text.isBlank();
  }

  /** Takes the typed text, and finds it a path that keeps as much of the present one as it can. */
  public void type(String typed) {
    endGesture();
    text = typed;
    TilePath none = TilePath.empty(challenge.board());
    path =
        typed.isBlank()
            ? none
            : challenge.validator().findPrefixPaths(typed.strip(), PATHS_TO_COMPARE).stream()
                .max(Comparator.comparingInt(this::cellsInCommon))
                .orElse(none);
  }

  private int cellsInCommon(TilePath other) {
    int most = Math.min(path.cells().size(), other.cells().size());
    int same = 0;
    while (same < most && path.cells().get(same).equals(other.cells().get(same))) {
      same++;
    }
    return same;
  }

  /** Counts as a click until the pointer reaches another tile. */
  public void press(Cell cell) {
    List<Cell> cells = path.cells();
    pressed = cell;
    dragged = false;
    confirming = !cells.isEmpty() && cells.get(cells.size() - 1).equals(cell) && cells.size() > 1;
    follow(path.tap(cell));
  }

  /** A drag always starts a new word, so a stray click before it does no harm. */
  public void drag(Cell cell) {
    if (pressed == null || (!dragged && cell.equals(pressed))) {
      return;
    }
    TilePath from = dragged ? path : TilePath.empty(challenge.board()).dragTo(pressed);
    dragged = true;
    follow(from.dragTo(cell));
  }

  /** Ends a drag on a tile that the pointer has only just reached. It never takes one off. */
  public void dragLast(Cell cell) {
    if (!dragged || !path.cells().contains(cell)) {
      drag(cell);
    }
  }

  /** Returns whether the word is complete: a drag ended, or its last tile was clicked again. */
  public boolean release() {
    boolean complete = pressed != null && (dragged || confirming);
    endGesture();
    if (complete && path.cells().size() < 2) {
      // Dragging all the way back is a change of mind, not a guess.
      clear();
      return false;
    }
    return complete;
  }

  /** Ignores the pointer until it is pressed again. */
  public void endGesture() {
    pressed = null;
  }

  public void clear() {
    type("");
  }

  private void follow(TilePath next) {
    path = next;
    text = next.word();
  }
}
