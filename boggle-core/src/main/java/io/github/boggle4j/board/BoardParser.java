package io.github.boggle4j.board;

import io.github.boggle4j.board.internal.BoardSize;
import io.github.boggle4j.board.internal.TextLine;
import io.github.boggle4j.board.internal.TileLine;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the forms that {@link Notation} describes. */
final class BoardParser {
  private static final int MAX_TITLE_LINES = 3;

  private BoardParser() {}

  static Board parse(String text, Notation notation) {
    int mark = text.lastIndexOf('(');
    int length = Notation.NO_DIAGONALS.length();
    boolean sidesOnly =
        text.regionMatches(true, mark, Notation.NO_DIAGONALS, 0, length)
            && TextLine.split(text.substring(mark + length)).isEmpty();
    Board board = parse(TextLine.split(sidesOnly ? text.substring(0, mark) : text), notation);
    return sidesOnly ? board.withoutDiagonals() : board;
  }

  private static Board parse(List<TextLine> lines, Notation notation) {
    if (lines.isEmpty()) {
      throw new ParseException("the board is empty", 1, 1);
    }
    try {
      return parseSized(lines, notation);
    } catch (ParseException asItStands) {
      return parseBelowTitle(lines, notation, asItStands);
    }
  }

  private static Board parseBelowTitle(
      List<TextLine> lines, Notation notation, ParseException asItStands) {
    ParseException error = asItStands;
    for (int titles = 1; titles <= MAX_TITLE_LINES && titles < lines.size(); titles++) {
      TextLine title = lines.get(titles - 1);
      if (!Titles.couldBe(title) || title.size() != null) {
        break;
      }
      List<TextLine> below = lines.subList(titles, lines.size());
      try {
        Board board = parseSized(below, notation);
        List<TextLine> above = lines.subList(0, titles);
        if (above.stream().allMatch(line -> Titles.is(line, board, below))) {
          above.forEach(line -> notation.warnings().accept(line.skippedAsTitle()));
          return board;
        } else if (error.line() == title.number()) {
          String hint = "; if this line is a title, end it with a colon";
          error = new ParseException(error.reason() + hint, error.line(), error.column());
        }
      } catch (ParseException belowTitle) {
        // Under a line of prose, the fault that matters is the grid's.
        error = Titles.isProse(title) ? belowTitle : error;
      }
    }
    throw error;
  }

  private static Board parseSized(List<TextLine> lines, Notation notation) {
    TextLine first = lines.get(0);
    TextLine.Size size = lines.size() > 1 ? first.size() : null;
    if (size == null) {
      return parseGrid(ArrayText.flatten(lines), notation);
    }
    List<WrittenRow> rows = rows(ArrayText.flatten(lines.subList(1, lines.size())), notation);
    if (rows.size() == 1 && rows.get(0).canBe(size.rows() * size.columns())) {
      return lay(rows, size.rows(), size.columns());
    }
    if (rows.size() != size.rows()) {
      throw first.error(
          "the first line promises "
              + Letters.plural(size.rows(), "row")
              + ", but there are "
              + rows.size(),
          0);
    }
    return lay(rows, rows.size(), size.columns());
  }

  private static Board parseGrid(List<TextLine> lines, Notation notation) {
    List<WrittenRow> rows = rows(lines, notation);
    if (lines.size() == 1 && lines.get(0).text().indexOf('/') < 0) {
      return parseOneLine(rows.get(0));
    }
    Board board = lay(rows, rows.size(), commonWidth(rows));
    if (board.rows() != board.columns()) {
      refuseGaps(lines, rows);
    }
    return board;
  }

  /**
   * A square is whole despite a gap. In any other shape, one may stand for lost tiles, or part two
   * boards.
   */
  private static void refuseGaps(List<TextLine> lines, List<WrittenRow> rows) {
    for (int i = 2; i < lines.size(); i++) {
      boolean gap = lines.get(i).isApartFrom(lines.get(i - 1));
      if (gap != lines.get(1).isApartFrom(lines.get(0))) {
        throw lines
            .get(gap ? i : 1)
            .error("an empty row stands before this one; give one board, without gaps", 0);
      }
    }
    TileLine first = rows.get(0).line();
    long holes = first.emptyCells().stream().filter(group -> group > 0).count();
    if (holes > 0 && holes < first.groups() - 1) {
      throw first.emptyCellError("the board has an empty column; write # for blocked cells");
    }
  }

  private static List<WrittenRow> rows(List<TextLine> lines, Notation notation) {
    List<WrittenRow> rows = new ArrayList<>();
    long symbols = 0;
    for (TextLine line : lines) {
      String text = line.text();
      for (int from = 0, to; from < text.length(); from = to + 1) {
        int slash = text.indexOf('/', from);
        to = slash < 0 ? text.length() : slash;
        TileLine row = new TileLine(line, from, to, notation);
        if (row.groups() == 0 && slash >= 0) {
          throw line.error("a row is empty", to);
        }
        if (row.groups() > 0) {
          rows.add(WrittenRow.of(row));
        }
        symbols += row.symbols();
        if (rows.size() > Board.MAX_SIDE || symbols > 2L * Board.MAX_SIDE * Board.MAX_SIDE) {
          throw line.error("too large: " + BoardSize.LIMIT, from);
        }
      }
    }
    if (rows.isEmpty()) {
      throw lines.get(0).error("the board is empty", 0);
    }
    refuseHoles(rows);
    return rows;
  }

  /** An empty column, or an indent, is harmless; a cell that is empty in some rows only is not. */
  private static void refuseHoles(List<WrittenRow> rows) {
    for (int i = 0; i < rows.size(); i++) {
      TileLine row = rows.get(i).line();
      List<Integer> holes = row.emptyCells();
      List<Integer> beside = rows.get(i == 0 ? rows.size() - 1 : i - 1).line().emptyCells();
      boolean harmless =
          holes.isEmpty() || (rows.size() == 1 ? holes.equals(List.of(0)) : holes.equals(beside));
      if (!harmless) {
        throw row.emptyCellError("the cell before this one is empty; write # for a blocked cell");
      }
    }
  }

  private static Board parseOneLine(WrittenRow whole) {
    TileLine line = whole.line();
    int groups = line.groups();
    if (groups == 1) {
      return square(whole);
    }
    if (groups > Board.MAX_SIDE) {
      throw whole.error("too large: " + BoardSize.LIMIT);
    }
    List<WrittenRow> runs = new ArrayList<>();
    boolean anyLong = false;
    boolean square = true;
    for (int group = 0; group < groups; group++) {
      WrittenRow run = new WrittenRow(line, group);
      runs.add(run);
      anyLong |= run.widest() > 2;
      square &= run.widest() == groups;
    }
    if (anyLong || square) {
      return lay(runs, groups, commonWidth(runs));
    }
    if (isSquareOfSplitTiles(groups)) {
      return square(whole);
    }
    if (isNearlySquare(groups)) {
      throw whole.error(groups + " letters make no square; if they are one row, end it with /");
    }
    if (line.hasMixedDelimiters()) {
      throw whole.error("the separators differ; split rows with /, or end a single row with one");
    }
    return lay(List.of(whole), 1, groups);
  }

  /** Returns whether so many split tiles need a trailing slash to be read as one row. */
  static boolean needsSlash(int tiles) {
    return isSquareOfSplitTiles(tiles) || isNearlySquare(tiles);
  }

  /** A 4x4 or a larger square with a tile lost or doubled. */
  private static boolean isNearlySquare(int tiles) {
    return tiles > 10 && (isSquareOfSplitTiles(tiles - 1) || isSquareOfSplitTiles(tiles + 1));
  }

  private static boolean isSquareOfSplitTiles(int tiles) {
    return tiles == 9 || tiles == 16 || tiles == 25 || tiles == 36;
  }

  private static Board square(WrittenRow run) {
    int side = (int) Math.sqrt(run.widest());
    int joinedSide = (int) Math.sqrt(run.narrowest());
    if (side * side != run.widest() && joinedSide * joinedSide == run.narrowest()) {
      side = joinedSide;
    }
    if (side > Board.MAX_SIDE || run.narrowest() > Board.MAX_SIDE * Board.MAX_SIDE) {
      throw run.error("too large: " + BoardSize.LIMIT);
    }
    if (!run.canBe(side * side)) {
      throw run.error(
          Letters.plural(run.widest(), "letter")
              + " make no square ("
              + side * side
              + " or "
              + (side + 1) * (side + 1)
              + " would); split the rows of a rectangle with /");
    }
    return lay(List.of(run), side, side);
  }

  /** The widest reading that all rows allow; for ragged rows, the width that most of them have. */
  private static int commonWidth(List<WrittenRow> rows) {
    int width = Integer.MAX_VALUE;
    int least = 0;
    for (WrittenRow row : rows) {
      width = Math.min(width, row.widest());
      least = Math.max(least, row.narrowest());
    }
    if (width >= least) {
      return width;
    }
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (WrittenRow row : rows) {
      counts.merge(row.narrowest(), 1, Integer::sum);
    }
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Takes a written row for each row, or one for the whole board. */
  private static Board lay(List<WrittenRow> written, int rows, int columns) {
    if (columns > Board.MAX_SIDE) {
      throw written.get(0).error("too wide: " + BoardSize.LIMIT);
    }
    int width = rows * columns / written.size();
    List<Tile> tiles = new ArrayList<>();
    Map<Cell, Premium> premiums = new HashMap<>();
    for (int i = 0; i < written.size(); i++) {
      WrittenRow row = written.get(i);
      if (!row.canBe(width)) {
        throw row.error(
            "row " + (i + 1) + " has " + Letters.plural(row.widest(), "tile") + ", not " + width);
      }
      row.lay(width, columns, tiles, premiums);
    }
    return Board.of(rows, columns, tiles).withPremiums(premiums);
  }
}
