package io.github.boggle4j.dice;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.board.internal.TextLine;
import io.github.boggle4j.board.internal.TileLine;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the text that {@link DiceSet#parse(String)} describes. */
final class DiceParser {
  private static final int USUAL_FACES = 6;

  /** Fewer dice that stand apart are a row of a set. */
  private static final int SMALLEST_SET = 9;

  private DiceParser() {}

  static DiceSet parse(String text, Notation notation) {
    List<TextLine> lines = TextLine.split(text);
    if (lines.isEmpty()) {
      throw new ParseException("there are no dice", 1, 1);
    }
    DiceSet set;
    try {
      set = parseSet(lines, notation);
    } catch (ParseException e) {
      refuseTwoSets(lines, notation, lines.size() == 2);
      throw e;
    }
    if (belowTitle(lines).get(0).size() == null) {
      refuseTwoSets(lines, notation, false);
    }
    if (belowTitle(lines).size() < lines.size()) {
      notation.warnings().accept(lines.get(0).skippedAsTitle());
    }
    return set;
  }

  /** A gap, a label or a size line may part two sets, if what lies on each side is a whole one. */
  private static void refuseTwoSets(List<TextLine> lines, Notation notation, boolean setALine) {
    List<Integer> sizes = new ArrayList<>();
    for (int from = 0, to = 1; to <= lines.size(); to++) {
      TextLine next = to < lines.size() ? lines.get(to) : null;
      if (next != null
          && !setALine
          && !next.isApartFrom(lines.get(to - 1))
          && !next.isLabelled()
          && next.size() == null) {
        continue;
      }
      try {
        sizes.add(parseSet(lines.subList(from, to), notation).dice().size());
      } catch (ParseException notASet) {
        sizes.add(0);
      }
      sizes.removeIf(size -> size < SMALLEST_SET);
      if (sizes.size() == 2) {
        throw lines
            .get(from)
            .error(
                "two sets, of "
                    + sizes.get(0)
                    + " and "
                    + sizes.get(1)
                    + " dice; give each its own file",
                0);
      }
      from = to;
    }
  }

  private static List<TextLine> belowTitle(List<TextLine> lines) {
    boolean titled = lines.size() > 1 && isTitle(lines.get(0), lines.get(1));
    return titled ? lines.subList(1, lines.size()) : lines;
  }

  private static DiceSet parseSet(List<TextLine> lines, Notation notation) {
    List<TextLine> rest = belowTitle(lines);
    TextLine first = rest.get(0);
    TextLine.Size size = rest.size() > 1 ? first.size() : null;
    List<Die> dice = dice(size == null ? rest : rest.subList(1, rest.size()), notation);
    if (size == null) {
      int side = (int) Math.sqrt(dice.size());
      if (side * side != dice.size() || side > Board.MAX_SIDE) {
        boolean oddStart =
            rest.size() > 1
                && dice.get(0).faces().size() != dice.get(dice.size() - 1).faces().size();
        throw first.error(
            dice.size()
                + " dice make no square; "
                + (oddStart
                    ? "if this line is a title, end it with a colon"
                    : "for a rectangle, put its rows and columns on a first line"),
            0);
      }
      return DiceSet.of(side, side, dice);
    }
    if (size.rows() * size.columns() != dice.size()) {
      throw first.error(
          "the first line promises "
              + size.rows() * size.columns()
              + " dice, but there are "
              + dice.size(),
          0);
    }
    return DiceSet.of(size.rows(), size.columns(), dice);
  }

  /**
   * Reads dice in which capitals start the faces. It avoids streams and patterns, which would cost
   * a new JVM 30 ms.
   */
  static List<Die> parseUsualForm(String text) {
    TileLine line = new TileLine(new TextLine(1, text), 0, text.length(), Notation.standard());
    List<Die> dice = new ArrayList<>();
    for (int group = 0; group < line.groups(); group++) {
      dice.add(Die.of(facesByCapitals(line, line.start(group), line.end(group))));
    }
    return dice;
  }

  /**
   * A title has a lower-case word, and differs from the dice below it in its capital or its
   * lengths.
   */
  private static boolean isTitle(TextLine line, TextLine next) {
    if (line.size() != null) {
      return false;
    }
    if (next.size() != null || Letters.strip(line.text()).endsWith(":")) {
      return true;
    }
    List<String> words = line.words();
    int dieLength = next.words().get(0).length();
    boolean unlikeDice = words.stream().anyMatch(word -> Math.abs(word.length() - dieLength) > 1);
    boolean capitalised = Character.isUpperCase(words.get(0).charAt(0));
    boolean startsWithDie =
        Math.abs(words.get(0).length() - dieLength) <= 1 && !isLowerCase(words.get(0));
    return hasLowerCaseWord(line)
        && !startsWithDie
        && (hasLowerCaseWord(next)
            ? capitalised && unlikeDice && words.size() > 1
            : capitalised || unlikeDice);
  }

  private static boolean hasLowerCaseWord(TextLine line) {
    return line.words().stream().anyMatch(DiceParser::isLowerCase);
  }

  private static boolean isLowerCase(String word) {
    return word.indexOf('[') < 0 && word.matches(".*?\\p{Ll}{3}.*");
  }

  private static List<Die> dice(List<TextLine> lines, Notation notation) {
    List<TileLine> scanned = new ArrayList<>();
    boolean dieALine = lines.size() > 1;
    long symbols = 0;
    long groupCount = 0;
    for (TextLine line : lines) {
      int sign = Math.max(line.text().indexOf('('), line.text().indexOf('.'));
      if (sign >= 0) {
        throw line.error("dice have no premiums and no dots; a blocked face is #", sign);
      }
      TileLine tiles = new TileLine(line, 0, line.text().length(), notation);
      symbols += tiles.symbols();
      if (symbols > 2L * Board.MAX_SIDE * Board.MAX_SIDE) {
        throw line.error("too many faces: dice text holds at most 2,000,000 letters", 0);
      }
      if (tiles.emptyCells().stream().anyMatch(group -> group > 0)) {
        throw tiles.emptyCellError("the die or face before this one is empty: a die has no faces");
      }
      groupCount += tiles.groups();
      dieALine &=
          tiles.groups() > 1
              && IntStream.range(0, tiles.groups())
                  .allMatch(group -> tiles.end(group) - tiles.start(group) <= 2);
      scanned.add(tiles);
    }
    // Pairs alone, as in "AB CD", are dice of two faces.
    dieALine &= symbols < 2 * groupCount;
    List<Die> dice = new ArrayList<>();
    for (TileLine line : scanned) {
      IntStream groups = IntStream.range(0, line.groups());
      if (dieALine) {
        dice.add(
            Die.of(
                groups
                    .mapToObj(face -> line.tile(line.start(face), line.end(face)))
                    .collect(Collectors.toList())));
      } else {
        groups.forEach(group -> dice.add(Die.of(faces(line, group))));
      }
    }
    return dice;
  }

  private static List<Tile> faces(TileLine line, int group) {
    int start = line.start(group);
    int end = line.end(group);
    if (IntStream.range(start, end)
        .noneMatch(symbol -> Character.isUpperCase(line.written(symbol)))) {
      return facesByLetters(line, group, end - start != USUAL_FACES);
    }
    boolean capitalQu =
        end - start > USUAL_FACES && end - start - line.quCount(group) == USUAL_FACES;
    if (capitalQu && IntStream.range(start, end).noneMatch(symbol -> continuesFace(line, symbol))) {
      return facesByLetters(line, group, true);
    }
    return facesByCapitals(line, start, end);
  }

  private static List<Tile> facesByLetters(TileLine line, int group, boolean joinQu) {
    List<Tile> faces = new ArrayList<>();
    for (int from = line.start(group), to; from < line.end(group); from = to) {
      to = from + (joinQu && line.isQu(from, group) ? 2 : 1);
      faces.add(line.tile(from, to));
    }
    return faces;
  }

  private static List<Tile> facesByCapitals(TileLine line, int start, int end) {
    List<Tile> faces = new ArrayList<>();
    for (int from = start, to = start + 1; to <= end; to++) {
      if (to == end || !continuesFace(line, to)) {
        if (to - from > 2) {
          throw line.error(
              "a capital starts a face of one or two letters, but this one has " + (to - from),
              from);
        }
        faces.add(line.tile(from, to));
        from = to;
      }
    }
    return faces;
  }

  private static boolean continuesFace(TileLine line, int symbol) {
    return line.isBareLetter(symbol) && !Character.isUpperCase(line.written(symbol));
  }
}
