package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.text.internal.Fingerprint;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/**
 * Version 1 of the daily board's definition. Players compare boards across releases, so nothing
 * here may change: new rules would be a new version beside this one, asked for by name.
 *
 * <p>The seed is the fingerprint of the version, the mode's id and the date. The board is the
 * seed's first roll that passes the letter rules below.
 */
final class DailyRules {
  private static final String VERSION = "daily-1";
  private static final String VOWELS = "aeiou";
  private static final String AWKWARD = "jkqvwxzfy";
  private static final String STAPLES = "aerst";

  /** Dice of another alphabet never pass; they get the seed's first roll. */
  private static final int MAX_TILES_ROLLED = 200_000;

  private DailyRules() {}

  static Board board(LocalDate date, GameMode mode) {
    long seed = Fingerprint.of(VERSION + "\n" + mode.id() + "\n" + date.toEpochDay());
    DiceSet dice = mode.dice();
    return dice.rolls(seed)
        .limit(MAX_TILES_ROLLED / dice.dice().size())
        .filter(DailyRules::passes)
        .findFirst()
        .orElseGet(() -> dice.roll(seed));
  }

  private static boolean passes(Board board) {
    List<Tile> tiles = board.tiles();
    int cells = tiles.size();
    long vowels = count(tiles, VOWELS);
    return 100 * vowels >= 30L * cells
        && 100 * vowels <= 44L * cells
        && 8 * count(tiles, AWKWARD) <= cells
        && STAPLES.chars().allMatch(letter -> count(tiles, Character.toString(letter)) > 0)
        && tiles.stream().allMatch(tile -> Collections.frequency(tiles, tile) <= 1 + cells / 7)
        && isWellMixed(board);
  }

  /** Every vowel touches two consonants, and every other tile touches a vowel. */
  private static boolean isWellMixed(Board board) {
    List<Cell> cells = board.cells();
    for (Cell cell : cells) {
      List<Tile> around =
          cells.stream()
              .filter(cell::touches)
              .map(board::tile)
              .filter(tile -> !tile.isBlocked())
              .toList();
      long vowels = count(around, VOWELS);
      boolean mixed = begins(board.tile(cell), VOWELS) ? around.size() - vowels >= 2 : vowels >= 1;
      if (!mixed) {
        return false;
      }
    }
    return true;
  }

  private static long count(List<Tile> tiles, String letters) {
    return tiles.stream().filter(tile -> begins(tile, letters)).count();
  }

  private static boolean begins(Tile tile, String letters) {
    return !tile.isBlocked() && letters.indexOf(tile.letters().charAt(0)) >= 0;
  }
}
