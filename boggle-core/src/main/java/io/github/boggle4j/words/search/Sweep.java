package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.internal.grid.PathFinder;
import io.github.boggle4j.internal.grid.Target;
import io.github.boggle4j.internal.grid.WorkMeter;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.trie.Alphabet;
import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.Speller;
import io.github.boggle4j.internal.trie.Trie;
import io.github.boggle4j.words.Solution;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * The general search over a trie, for boards of any size. It follows the dictionary and not the
 * board: each prefix is visited once, with all its {@link WalkEnds}. At a word, a {@link BackTrace}
 * from those ends looks for a real path.
 *
 * <p>The starting cells are taken in bands, which keeps the lists in the CPU's cache. A branch
 * whose words are all settled is left out of later bands.
 */
final class Sweep {
  private static final int FIRST_BAND = 1 << 12;
  private static final int LARGEST_BAND = 1 << 15;
  private static final int BAND_GROWTH = 4;

  private final Trie trie;
  private final SearchRules rules;
  private final CodeGrid board;
  private final BoardScorer scorer;
  private final WorkMeter meter;
  private final int maxDepth;

  /** The codes of the prefix that is being visited. */
  private final int[] text = new int[Letters.MAX_WORD * Alphabet.MAX_CODES];

  private final WalkEnds ends;
  private final BackTrace trace;
  private final PathPool paths;
  private final Speller speller;

  /** The ranks that need no more looking for: found, unwanted or proven absent. */
  private final BitSet settled = new BitSet();

  /** Limits {@link #searchMaze}. On a large board, the other meter would allow it hours. */
  private final WorkMeter mazeMeter;

  Sweep(Trie trie, Board board, SearchRules rules) {
    this.trie = trie;
    this.rules = rules;
    this.board = new CodeGrid(trie, board);
    this.scorer = new BoardScorer(rules.scoring().scorer, board, trie.folding());
    this.meter = new WorkMeter(rules.workLimit());
    this.mazeMeter = new WorkMeter(rules.workLimit());
    this.maxDepth = trie.alphabet.hasOneCodePerLetter ? rules.maxLength() : text.length;
    this.ends = new WalkEnds(this.board, text.length);
    this.trace = new BackTrace(this.board, text, meter);
    this.paths = new PathPool(trie, this.board.grid);
    this.speller = new Speller(trie);
  }

  /** Returns the board's words. Call it once. */
  Solution solve() {
    // Where one cell can start a vast search, the allowance and the lists grow from a single cell.
    int band = board.hasChoices || scorer.pathMatters ? 1 : FIRST_BAND;
    for (int from = board.grid.place(0, 0); from < board.codes.length; ) {
      int to = Math.min(from + band, board.codes.length);
      for (int place = from; place < to; place++) {
        if (board.codes[place] != CodeGrid.NOTHING) {
          meter.beginCell();
        }
      }
      visitChildren(trie.root, trie.size() + 1, 0, trie.children(trie.root), from, to);
      from = to;
      band = Math.min(LARGEST_BAND, BAND_GROWTH * band);
    }
    return paths.findings(scorer, rules.scoring());
  }

  /**
   * Visits the children with some codes. {@code endRank} is the rank after the node's last word.
   */
  private void visitChildren(long node, int endRank, int depth, int codes, int from, int to) {
    for (int rest = codes; rest != 0; rest &= rest - 1) {
      int code = Node.firstCode(rest);
      long child = trie.existingChild(node, code);
      int later = trie.children(node) & -Node.bit(code + 1);
      int childEnd =
          later == 0 ? endRank : trie.firstRank(trie.existingChild(node, Node.firstCode(later)));
      if (settled.nextClearBit(trie.firstRank(child)) >= childEnd) {
        continue;
      }
      text[depth] = code;
      if (depth == 0) {
        ends.begin(from, to, code);
      } else {
        ends.extend(depth, code);
      }
      int onward = visit(child, depth + 1);
      if (onward != 0) {
        visitChildren(child, childEnd, depth + 1, onward, from, to);
      }
    }
  }

  /** Takes any word at a node, and returns the codes of the children that walks can reach. */
  private int visit(long node, int depth) {
    meter.step();
    if (board.hasChoices) {
      dropFalseEnds(depth);
    }
    if (Node.isWord(node) && !settled.get(trie.rank(node))) {
      int rank = trie.rank(node);
      if (!rules.counts(trie.length(rank))) {
        settled.set(rank);
      } else if (scorer.pathMatters) {
        scoreAllPaths(rank, depth);
      } else {
        findOnePath(rank, depth);
      }
    }
    return depth == maxDepth ? 0 : trie.children(node) & ends.exits(depth);
  }

  /**
   * Drops ends until one has a real path. Walks that go to and fro between two blanks spell
   * everything, and would lead through the whole dictionary.
   */
  private void dropFalseEnds(int depth) {
    for (int i = ends.start(depth); i < ends.end(depth); i++) {
      if (trace.find(ends.place(i), depth, /* isWord= */ false) != BackTrace.NONE) {
        return;
      }
      ends.drop(i);
    }
  }

  private void findOnePath(int rank, int depth) {
    for (int i = ends.start(depth); i < ends.end(depth); i++) {
      int tiles =
          ends.place(i) == 0
              ? BackTrace.NONE
              : trace.find(ends.place(i), depth, /* isWord= */ true);
      if (tiles != BackTrace.NONE) {
        if (tiles == BackTrace.GAVE_UP) {
          searchMaze(rank);
        } else {
          paths.keep(rank, trace.places, tiles, 0);
        }
        settled.set(rank);
        return;
      }
    }
  }

  /** Settles a word by the slower search that is made for mazes, over the whole board. */
  private void searchMaze(int rank) {
    mazeMeter.beginCell();
    PathFinder.find(
        board.grid,
        Target.word(speller.word(rank)),
        mazeMeter,
        cells -> {
          int[] places =
              cells.stream()
                  .mapToInt(cell -> board.grid.place(cell.row(), cell.column()))
                  .toArray();
          paths.keep(rank, places, places.length, 0);
          return false;
        });
  }

  private void scoreAllPaths(int rank, int depth) {
    String word = speller.word(rank);
    int[] places = trace.places;
    IntConsumer keepIfBest =
        tiles -> {
          int points = scorer.points(word, board.grid.cells(places, places.length - tiles, tiles));
          paths.keep(rank, places, tiles, points);
        };
    for (int i = ends.start(depth); i < ends.end(depth); i++) {
      if (ends.place(i) != 0) {
        trace.forEach(ends.place(i), depth, keepIfBest);
      }
    }
  }
}
