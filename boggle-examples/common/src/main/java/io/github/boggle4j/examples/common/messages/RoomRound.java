package io.github.boggle4j.examples.common.messages;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.match.Match;

/** One round of a room: a match on a deal. Guarded by the room's lock. */
public final class RoomRound {
  private final int number;
  private final Deal deal;
  private final Match match;
  private boolean finishedEarly;

  /** Takes a match on the deal's challenge, which may be under way. */
  public RoomRound(int number, Deal deal, Match match, boolean finishedEarly) {
    this.number = number;
    this.deal = deal;
    this.match = match;
    this.finishedEarly = finishedEarly;
  }

  public int number() {
    return number;
  }

  public Deal deal() {
    return deal;
  }

  public Match match() {
    return match;
  }

  public boolean includes(String player) {
    return match.players().contains(player);
  }

  /** Returns the cell at a protocol tile index, which counts row by row. */
  public Cell cell(int index) {
    int columns = match.challenge().board().columns();
    return new Cell(index / columns, index % columns);
  }

  public void finish() {
    finishedEarly |= !match.isOver();
    match.finish();
  }

  public boolean finishedEarly() {
    return finishedEarly;
  }
}
