package io.github.boggle4j.store;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Guess;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.score.internal.ScorerText;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Version 1 of a saved round's rows: a key and its value each, then one row for each guess. */
final class RoundRows {
  private static final String FUNCTION = "function";
  private static final String UNTIMED = "none";

  private RoundRows() {}

  static List<List<String>> write(SavedRound round) {
    GameMode mode = requireNonNull(round.mode);
    DiceSet dice = mode.dice();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("mode", round.modeId));
    rows.add(List.of("name", mode.name()));
    rows.add(
        List.of(
            "dice",
            DiceSet.standardSets().stream()
                .filter(dice::equals)
                .map(DiceSet::id)
                .findFirst()
                .orElseGet(dice::toString)));
    rows.add(List.of("time-limit", mode.timeLimit().map(Duration::toString).orElse(UNTIMED)));
    rows.add(List.of("min-length", Integer.toString(mode.minLength())));
    rows.add(List.of("scorer", ScorerText.of(mode.scorer()).orElse(FUNCTION)));
    rows.add(List.of("board", round.board.toString()));
    rows.add(List.of("elapsed", round.elapsed.toString()));
    rows.add(List.of("over", Boolean.toString(round.over)));
    for (Guess guess : round.guesses) {
      String cells =
          guess.path().map(TilePath::cells).orElse(List.of()).stream()
              .map(cell -> cell.row() + "," + cell.column())
              .collect(Collectors.joining(" "));
      rows.add(
          List.of("guess", guess.time().toString(), guess.outcome().name(), guess.word(), cells));
    }
    return rows;
  }

  /** Returns nothing if the content is damaged in any way. */
  static Optional<SavedRound> read(StoreFile.Content content) {
    try {
      return content.intact() ? Optional.of(parse(content.rows())) : Optional.empty();
    } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException damaged) {
      return Optional.empty();
    }
  }

  private static SavedRound parse(List<List<String>> rows) {
    Iterator<List<String>> rest = rows.iterator();
    String modeId = value(rest, "mode");
    GameMode mode = parseMode(rest);
    Board board = Board.parse(value(rest, "board"));
    Duration elapsed = Duration.parse(value(rest, "elapsed"));
    String over = value(rest, "over");
    require(
        !elapsed.isNegative()
            && (over.equals("true") || over.equals("false"))
            && (mode == null || mode.id().equals(modeId)));
    List<Guess> guesses = new ArrayList<>();
    rest.forEachRemaining(row -> guesses.add(parseGuess(row, board)));
    return new SavedRound(modeId, mode, board, elapsed, over.equals("true"), guesses);
  }

  private static @Nullable GameMode parseMode(Iterator<List<String>> rest) {
    GameMode mode = GameMode.CLASSIC.withName(value(rest, "name"));
    String dice = value(rest, "dice");
    mode = mode.withDice(dice.indexOf('\n') < 0 ? DiceSet.byId(dice) : DiceSet.parse(dice));
    String limit = value(rest, "time-limit");
    mode =
        limit.equals(UNTIMED) ? mode.withoutTimeLimit() : mode.withTimeLimit(Duration.parse(limit));
    mode = mode.withMinLength(Integer.parseInt(value(rest, "min-length")));
    String scorer = value(rest, "scorer");
    return scorer.equals(FUNCTION) ? null : mode.withScorer(ScorerText.parse(scorer));
  }

  private static Guess parseGuess(List<String> row, Board board) {
    require(row.size() == 5 && row.get(0).equals("guess"));
    List<Cell> cells = new ArrayList<>();
    for (String cell : row.get(4).isEmpty() ? new String[0] : row.get(4).split(" ", -1)) {
      String[] rowAndColumn = cell.split(",", 2);
      cells.add(new Cell(Integer.parseInt(rowAndColumn[0]), Integer.parseInt(rowAndColumn[1])));
    }
    return Guess.of(
        Duration.parse(row.get(1)),
        row.get(3),
        Outcome.valueOf(row.get(2)),
        TilePath.of(board, cells));
  }

  private static String value(Iterator<List<String>> rest, String key) {
    require(rest.hasNext());
    List<String> row = rest.next();
    require(row.size() == 2 && row.get(0).equals(key));
    return row.get(1);
  }

  private static void require(boolean wellFormed) {
    if (!wellFormed) {
      throw new IllegalArgumentException("not a saved round");
    }
  }
}
