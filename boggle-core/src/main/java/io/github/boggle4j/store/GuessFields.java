package io.github.boggle4j.store;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Guess;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.text.internal.Letters;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A guess as the fields of a row: its time, outcome, word and cells. */
final class GuessFields {
  static final int COUNT = 4;

  private GuessFields() {}

  /** Returns a row of some first fields, followed by a guess's. */
  static List<String> row(List<String> start, Guess guess) {
    StringBuilder cells = new StringBuilder();
    for (Cell cell : guess.path().map(TilePath::cells).orElse(List.of())) {
      cells
          .append(cells.length() == 0 ? "" : " ")
          .append(cell.row())
          .append(',')
          .append(cell.column());
    }
    List<String> row = new ArrayList<>(start);
    Collections.addAll(
        row, guess.time().toString(), guess.outcome().name(), guess.word(), cells.toString());
    return row;
  }

  static Guess parse(List<String> fields, Board board) {
    List<Cell> cells = new ArrayList<>();
    for (String cell : fields.get(3).isEmpty() ? new String[0] : fields.get(3).split(" ", -1)) {
      int comma = cell.indexOf(',');
      if (comma < 0) {
        throw new IllegalArgumentException(Letters.quote(cell) + " is no cell");
      }
      cells.add(
          new Cell(
              Integer.parseInt(cell.substring(0, comma)),
              Integer.parseInt(cell.substring(comma + 1))));
    }
    return Guess.of(
        Duration.parse(fields.get(0)),
        fields.get(2),
        Outcome.valueOf(fields.get(1)),
        TilePath.of(board, cells));
  }
}
