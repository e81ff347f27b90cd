package io.github.boggle4j.puzzle.designer;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.seeds.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lets the words share tiles and lie anywhere. A missing word costs 1, plus the tiles that its
 * longest traceable start and end leave uncovered.
 */
final class FreeLayout implements Layout {
  // Of eight moves, this many swap two tiles, and this many extend a missing word. The rest set a
  // tile.
  private static final int SWAPS = 3;
  private static final int EXTENDS = 3;

  private final Draft draft;
  private final int[] tiles;
  private final SeededRandom random;
  private final List<int[]> words;
  private final List<int[]> reversed = new ArrayList<>();

  // The tiles to draw from: the faces of the language's dice, and the tiles of the words.
  private final int[] faces;
  private final int[] needed;

  /** By word: its cost now, and before the last move. */
  private final int[] costs;

  private final int[] oldCosts;

  /** By word: a bit for each of its tiles. A move leaves a word alone unless it changes one. */
  private final long[] tileBits;

  private long changedBits;

  // The last move's cells, which are the same unless it was a swap, and their old tiles.
  private int first;
  private int second;
  private int firstTile;
  private int secondTile;

  FreeLayout(Draft draft, List<int[]> words, DiceSet dice, SeededRandom random) {
    this.draft = draft;
    this.tiles = draft.tiles;
    this.random = random;
    this.words = words;
    int[] rolled =
        dice.dice().stream()
            .flatMap(die -> die.faces().stream())
            .flatMap(face -> face.alternatives().stream())
            .map(Tile::of)
            .mapToInt(draft::number)
            .toArray();
    this.needed = words.stream().flatMapToInt(Arrays::stream).toArray();
    // Words in another script get their own tiles, which Latin ones could be mistaken for.
    boolean isForeign =
        needed.length > 2
            && Arrays.stream(needed)
                .noneMatch(tile -> Arrays.stream(rolled).anyMatch(face -> face == tile));
    this.faces = isForeign ? needed : rolled;
    this.costs = new int[words.size()];
    this.oldCosts = new int[words.size()];
    this.tileBits = new long[words.size()];
    for (int i = 0; i < words.size(); i++) {
      int[] word = words.get(i);
      reversed.add(IntStream.range(0, word.length).map(at -> word[word.length - 1 - at]).toArray());
      tileBits[i] = Arrays.stream(word).mapToLong(tile -> 1L << tile).reduce(0, (a, b) -> a | b);
    }
  }

  private int pick(int[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  @Override
  public void start() {
    Arrays.setAll(tiles, cell -> pick(faces));
  }

  @Override
  public void forgetCosts() {
    changedBits = -1;
  }

  @Override
  public void move(int cell) {
    int kind = random.nextInt(8);
    if (kind < SWAPS) {
      boolean isNear = kind > 0 && draft.neighbours[cell].length > 0;
      int other = isNear ? pick(draft.neighbours[cell]) : random.nextInt(tiles.length);
      put(cell, tiles[other], other, tiles[cell]);
    } else if (kind < 8 - EXTENDS || !extendMissingWord()) {
      int tile = pick(arePlaced() || kind == SWAPS ? faces : needed);
      put(cell, tile, cell, tile);
    }
  }

  private boolean arePlaced() {
    int total = 0;
    for (int cost : costs) {
      total += cost;
    }
    return total == 0;
  }

  /** Puts the next tile of a missing word beside its longest start or end, if one is missing. */
  private boolean extendMissingWord() {
    int offset = costs.length == 0 ? 0 : random.nextInt(costs.length);
    for (int i = 0; i < costs.length; i++) {
      int index = (offset + i) % costs.length;
      if (costs[index] > 0) {
        int[] word = (random.nextInt(2) == 0 ? words : reversed).get(index);
        int tile = word[Math.min(draft.reach(word), word.length - 1)];
        boolean isNear = draft.lastCell >= 0 && draft.neighbours[draft.lastCell].length > 0;
        int cell = isNear ? pick(draft.neighbours[draft.lastCell]) : random.nextInt(tiles.length);
        put(cell, tile, cell, tile);
        return true;
      }
    }
    return false;
  }

  private void put(int cell, int tile, int other, int otherTile) {
    System.arraycopy(costs, 0, oldCosts, 0, costs.length);
    first = cell;
    second = other;
    firstTile = tiles[cell];
    secondTile = tiles[other];
    tiles[cell] = tile;
    tiles[other] = otherTile;
    changedBits = 1L << tile | 1L << firstTile;
  }

  @Override
  public void undo() {
    tiles[second] = secondTile;
    tiles[first] = firstTile;
    System.arraycopy(oldCosts, 0, costs, 0, costs.length);
  }

  @Override
  public double cost(double limit) {
    int total = 0;
    for (int i = 0; i < costs.length; i++) {
      total += (tileBits[i] & changedBits) == 0 ? costs[i] : 0;
    }
    for (int i = 0; i < costs.length && total <= limit; i++) {
      if ((tileBits[i] & changedBits) != 0) {
        int left = words.get(i).length - draft.reach(words.get(i));
        costs[i] = left == 0 ? 0 : 1 + Math.max(1, left - draft.reach(reversed.get(i)));
        total += costs[i];
      }
    }
    return total;
  }

  /** The search has left the words' own tiles there, which would make a dull board. */
  @Override
  public void rollFreeCells() {
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = pick(faces);
      put(cell, tile, cell, tile);
      if (cost(0) > 0) {
        undo();
      }
    }
  }

  @Override
  public List<String> faults(List<String> spellings) {
    return IntStream.range(0, words.size())
        .filter(i -> draft.reach(words.get(i)) < words.get(i).length)
        .mapToObj(i -> "lacks " + Letters.quote(spellings.get(i)))
        .collect(toList());
  }
}
