package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.Verdict;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The word being put together, by dragging, clicking, typing or a mix of them. */
public final class Selection {
  private static final int PATHS_TO_COMPARE = 1000;

  private final Challenge challenge;
  private TilePath path;
  private String text = "";
  private @Nullable Cell pressed;
  private boolean typing;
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

  /**
   * Submits the selection as a guess. A typed word scores its best path and keeps its accents; a
   * traced word scores the traced path.
   */
  Verdict guessIn(Round round) {
    return typing ? round.guess(text) : round.guess(path);
  }

  String folded() {
    return challenge.dictionary().folding().fold(text.strip());
  }

  public boolean isOffBoard() {
    return path.isEmpty() && !text.isBlank();
  }

  /**
   * Takes the typed text, and lights its best path. Of equal ones, that is the one which keeps most
   * of the present path.
   */
  public void type(String typed) {
    endGesture();
    text = typed;
    typing = true;
    TilePath none = TilePath.empty(challenge.board());
    path =
        typed.isBlank()
            ? none
            : challenge.validator().findPrefixPaths(typed.strip(), PATHS_TO_COMPARE).stream()
                .max(Comparator.comparingInt(this::points).thenComparingInt(this::cellsInCommon))
                .orElse(none);
  }

  private int points(TilePath other) {
    return challenge.points(other);
  }

  private int cellsInCommon(TilePath other) {
    int most = Math.min(path.cells().size(), other.cells().size());
    int same = 0;
    while (same < most && path.cells().get(same).equals(other.cells().get(same))) {
      same++;
    }
    return same;
  }

  /**
   * Handles a press as a click, until it turns into a drag. A press on a tile that does not touch
   * the path starts a new word.
   */
  public void press(Cell cell) {
    List<Cell> cells = path.cells();
    pressed = cell;
    dragged = false;
    confirming = !cells.isEmpty() && cells.get(cells.size() - 1).equals(cell) && cells.size() > 1;
    TilePath next = path.tap(cell);
    boolean outOfReach = !path.contains(cell) && next.equals(path);
    boolean restarts = outOfReach && !challenge.board().tile(cell).isBlocked();
    follow(restarts ? TilePath.empty(challenge.board()).tap(cell) : next);
  }

  /**
   * Extends the drag to {@code cell}. A drag always starts a new word, so a stray click before it
   * does no harm.
   */
  public void drag(Cell cell) {
    if (pressed == null || (!dragged && cell.equals(pressed))) {
      return;
    }
    TilePath from = dragged ? path : TilePath.empty(challenge.board()).dragTo(pressed);
    dragged = true;
    follow(from.dragTo(cell));
  }

  /** Adds the tile on which the pointer is released. Unlike {@link #drag}, it never backtracks. */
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
    typing = false;
  }
}
