package io.github.boggle4j.internal.scoring;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.internal.grid.ReadCells;
import io.github.boggle4j.internal.grid.Target;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A scorer at work on one board, whose premiums and tile values it applies. Immutable. */
public final class BoardScorer {
  public final Board board;
  public final Folding folding;

  /** Whether two paths of one word can differ in points. */
  public final boolean pathMatters;

  private final Scorer base;
  private final List<Scorer> bonuses = new ArrayList<>();

  public BoardScorer(Scorer scorer, Board board, Folding folding) {
    this.board = board;
    this.folding = folding;
    Scorer rest = scorer;
    while (rest instanceof WithBonus sum) {
      bonuses.add(
          sum.bonus() instanceof ThemeWords theme
              ? ThemeWords.of(theme.words(), theme.each(), folding)
              : sum.bonus());
      rest = sum.base();
    }
    this.base = rest;
    this.pathMatters = pathMatters(board, base instanceof LetterValues);
  }

  public static boolean pathMatters(Board board, boolean byLetterValues) {
    return board.hasPremiums() || (byLetterValues && board.hasSpecialTiles());
  }

  /** Returns the points of a word on a board where its path does not matter. */
  public int points(String word) {
    return plusBonuses(word, base.points(word));
  }

  /** Returns the points of a word along cells that spell it. */
  public int points(String word, List<Cell> cells) {
    return pathMatters ? points(word, path(word, cells)) : points(word);
  }

  /** Returns the points of a word along a path, as that path reads its tiles. */
  public int points(String word, TilePath path) {
    return points(word, path.cells(), base instanceof LetterValues ? path.readings() : List.of());
  }

  /** Returns the points of a word, given what each tile is read as. Only letter values ask. */
  public int points(String word, List<Cell> cells, List<String> readings) {
    long points = base instanceof LetterValues ? 0 : base.points(word);
    int wordFactor = 1;
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i);
      Premium premium = board.premium(cell).orElse(null);
      wordFactor = Math.multiplyExact(wordFactor, premium == null ? 1 : premium.wordMultiplier());
      if (base instanceof LetterValues values) {
        long worth = values.worth(board.tile(cell), folding.fold(readings.get(i)));
        points += worth * (premium == null ? 1 : premium.letterMultiplier());
      }
    }
    return plusBonuses(word, Math.multiplyExact(Math.toIntExact(points), wordFactor));
  }

  private int plusBonuses(String word, int points) {
    int total = points;
    for (int i = 0; i < bonuses.size(); i++) {
      total = Math.addExact(total, bonuses.get(i).points(word));
    }
    return total;
  }

  /** Returns whether a legal path can be read as a word. */
  public boolean spells(String word, List<Cell> cells) {
    return !Target.word(word).readings(board, folding, cells).isEmpty();
  }

  /** Returns the path on cells that spell a word, read in the way that is worth most. */
  public TilePath path(String word, List<Cell> cells) {
    return board.hasSpecialTiles()
        ? ReadCells.path(board, cells, () -> bestReadings(word, cells))
        : TilePath.of(board, cells);
  }

  private List<String> bestReadings(String word, List<Cell> cells) {
    return Collections.max(
        Target.word(word).readings(board, folding, cells),
        Comparator.comparingInt(readings -> points(word, cells, readings)));
  }

  /** Returns the path on which a word is worth most, or the first of those. */
  public Optional<TilePath> bestPath(String word, PathValidator validator) {
    return validator.findPaths(word, pathMatters ? Integer.MAX_VALUE : 1).stream()
        .map(path -> path(word, path.cells()))
        .max(Comparator.comparingInt(path -> points(word, path)));
  }
}
