package io.github.boggle4j.puzzle.generator;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.play.Extras;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Where a {@link BoardGenerator}'s boards come from: a mode's dice, in a shape, showing some words.
 *
 * @param blocked the cells that are blocked on every board
 * @param words folded, and the longest first
 */
public record Rolls(GameMode mode, Set<Cell> blocked, List<String> words) {
  public Rolls withBlocked(Set<Cell> cells) {
    Board shape = mode.roll(0);
    for (Cell cell : cells) {
      if (!shape.contains(cell)) {
        throw new IllegalArgumentException(
            cell + " is off the " + shape.rows() + "x" + shape.columns() + " board");
      }
    }
    if (cells.size() == shape.tiles().size()) {
      throw new IllegalArgumentException("every cell is blocked");
    }
    return new Rolls(mode, cells, words);
  }

  public Rolls withWord(String folded, Folding folding) {
    DiceCheck.check(mode, folded, folding);
    List<String> more = new ArrayList<>(words);
    more.add(folded);
    more.sort(Comparator.comparingInt(Letters::count).reversed().thenComparing(word -> word));
    return new Rolls(mode, blocked, more);
  }

  /** Returns a seed's endless series of rolls. One that lacks a word gives nothing. */
  public Supplier<Optional<Board>> series(Folding folding, long seed) {
    Iterator<Board> plain = mode.dice().rolls(seed).iterator();
    Supplier<Optional<Board>> rolls =
        words.isEmpty()
            ? () -> Optional.of(plain.next())
            : new WordPlanter(mode, blocked, words.get(0), folding, seed)::roll;
    // Only plain faces are planted, but special tiles may show the word on any roll.
    boolean mayShowByChance = DiceCheck.hasSpecialTiles(mode);
    AtomicLong nextSeed = new AtomicLong(seed);
    return () -> {
      Optional<Board> roll = rolls.get();
      return (roll.isPresent() || !mayShowByChance ? roll : Optional.of(plain.next()))
          .map(board -> Extras.lay(mode, shaped(board), nextSeed.getAndIncrement()))
          .filter(board -> words.isEmpty() || showsAllWords(board, folding));
    };
  }

  /** Only one word is planted, and a blank may have taken the place of its Qu. */
  private boolean showsAllWords(Board board, Folding folding) {
    PathValidator validator = PathValidator.of(board, folding);
    return words.stream().allMatch(word -> validator.findPath(word).isPresent());
  }

  private Board shaped(Board board) {
    if (blocked.isEmpty()) {
      return board;
    }
    List<Tile> tiles = new ArrayList<>(board.tiles());
    blocked.forEach(cell -> tiles.set(cell.row() * board.columns() + cell.column(), Tile.BLOCKED));
    return Board.of(board.rows(), board.columns(), tiles);
  }
}
