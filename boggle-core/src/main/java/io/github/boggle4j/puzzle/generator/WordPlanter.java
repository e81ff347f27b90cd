package io.github.boggle4j.puzzle.generator;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.seeds.SeededRandom;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Rolls dice so that some of them spell a given word along a random path. */
final class WordPlanter {
  /** Bounds each attempt, so that a word which the dice cannot show fails fast. */
  private static final int TRIES_PER_LETTER = 6;

  private final DiceSet dice;
  private final String word;
  private final SeededRandom random;
  private final Board shape;
  private final List<Cell> cells;
  private final List<Cell> openCells;

  /** By offset into the word: the faces that spell what comes next. */
  private final List<List<Face>> choices = new ArrayList<>();

  private int triesLeft;

  /** Prepares to place the word on cells that are not in {@code blocked}. */
  WordPlanter(GameMode mode, Set<Cell> blocked, String word, Folding folding, long seed) {
    this.dice = mode.dice();
    this.word = word;
    this.random = new SeededRandom(seed);
    this.shape = mode.roll(0);
    this.cells = shape.cells();
    this.openCells = cells.stream().filter(cell -> !blocked.contains(cell)).collect(toList());
    for (int offset = 0; offset < word.length(); offset++) {
      List<Face> faces = new ArrayList<>();
      for (int die = 0; die < dice.dice().size(); die++) {
        for (Tile tile : new LinkedHashSet<>(dice.dice().get(die).faces())) {
          String letters = folding.fold(tile.letters());
          if (tile.kind() == Tile.Kind.PLAIN && word.startsWith(letters, offset)) {
            faces.add(new Face(die, tile, letters.length()));
          }
        }
      }
      choices.add(faces);
    }
  }

  /** Returns a board with the word, or nothing if this attempt failed. */
  Optional<Board> roll() {
    List<Face> faces = new ArrayList<>();
    BitSet used = new BitSet();
    triesLeft = TRIES_PER_LETTER * Math.min(word.length(), cells.size());
    if (!chooseFaces(0, faces, used)) {
      return Optional.empty();
    }
    List<Cell> path = new ArrayList<>(List.of(random.pick(openCells)));
    triesLeft = TRIES_PER_LETTER * faces.size();
    if (!extendPath(path, faces.size())) {
      return Optional.empty();
    }
    List<Die> others =
        IntStream.range(0, cells.size())
            .filter(die -> !used.get(die))
            .mapToObj(dice.dice()::get)
            .collect(toList());
    Iterator<Die> shuffled = random.shuffled(others).iterator();
    List<Tile> tiles = new ArrayList<>();
    for (Cell cell : cells) {
      int step = path.indexOf(cell);
      tiles.add(step >= 0 ? faces.get(step).tile() : random.pick(shuffled.next().faces()));
    }
    return Optional.of(Board.of(dice.rows(), dice.columns(), tiles));
  }

  private boolean chooseFaces(int offset, List<Face> faces, BitSet used) {
    if (offset == word.length()) {
      return true;
    }
    for (Face face : random.shuffled(choices.get(offset))) {
      if (!used.get(face.die()) && triesLeft-- > 0) {
        used.set(face.die());
        faces.add(face);
        if (chooseFaces(offset + face.length(), faces, used)) {
          return true;
        }
        faces.remove(faces.size() - 1);
        used.clear(face.die());
      }
    }
    return false;
  }

  private boolean extendPath(List<Cell> path, int length) {
    if (path.size() == length) {
      return true;
    }
    Cell last = path.get(path.size() - 1);
    for (Cell next :
        random.shuffled(
            openCells.stream().filter(cell -> shape.touches(last, cell)).collect(toList()))) {
      if (!path.contains(next) && triesLeft-- > 0) {
        path.add(next);
        if (extendPath(path, length)) {
          return true;
        }
        path.remove(path.size() - 1);
      }
    }
    return false;
  }

  private record Face(int die, Tile tile, int length) {}
}
