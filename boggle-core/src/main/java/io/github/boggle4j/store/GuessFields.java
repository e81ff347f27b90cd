package io.github.boggle4j.store;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Guess;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.text.internal.Letters;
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
    return Guess.of(
        TimeText.parse(fields.get(0)),
        fields.get(2),
        Outcome.valueOf(fields.get(1)),
        TilePath.of(board, cells(fields.get(3))));
  }

  /** Reads "0,1 1,2" in one pass, since a server does this for every guess of every request. */
  private static List<Cell> cells(String text) {
    List<Cell> cells = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      int space = text.indexOf(' ', start);
      end = space < 0 ? text.length() : space;
      int comma = text.indexOf(',', start);
      if (comma < 0 || comma > end) {
        throw new IllegalArgumentException(
            Letters.quote(text.substring(start, end)) + " is no cell");
      }
      cells.add(new Cell(number(text, start, comma), number(text, comma + 1, end)));
    }
    return cells;
  }

  private static int number(String text, int from, int to) {
    int digit = to - from == 1 ? Character.digit(text.charAt(from), 10) : -1;
    return digit >= 0 ? digit : Integer.parseInt(text.substring(from, to));
  }
}
