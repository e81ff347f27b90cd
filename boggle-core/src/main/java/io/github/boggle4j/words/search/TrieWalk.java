package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.internal.trie.Node;
import io.github.boggle4j.internal.trie.Trie;
import io.github.boggle4j.words.Solution;

/**
 * The general search over a trie: recursive, for boards of any size, skipping {@link
 * SpentBranches}.
 */
public final class TrieWalk extends Walk {
  private final Trie trie;
  private final SpentBranches spent;

  /**
   * By place: the bit of the tile's first code; 0 on the rim, for a useless tile, or while in use.
   */
  private final int[] codeBits;

  /** By place: the codes in the tile, or 0 if no word has its letters. */
  private final int[] codeCounts;

  /** Prepares to search one board. */
  public TrieWalk(Trie trie, Board board, SearchRules rules) {
    super(board, trie.folding(), rules);
    this.trie = trie;
    this.spent = new SpentBranches(trie, grid, rules);
    this.codeBits = new int[grid.size()];
    this.codeCounts = new int[grid.size()];
    for (int place = 0; place < grid.size(); place++) {
      int[] codes = trie.alphabet.codesOf(grid.letters(place));
      codeBits[place] = codes.length == 0 ? 0 : Node.bit(codes[0]);
      codeCounts[place] = codes.length;
    }
  }

  /** Returns the board's words. Call it once. */
  public Solution solve() {
    for (int place = 0; place < grid.size(); place++) {
      if ((trie.root & codeBits[place]) != 0) {
        meter.beginCell();
        enter(trie.root, place, 0, 0);
      }
    }
    return solution();
  }

  private void enter(long parent, int place, int depth, int codesBefore) {
    int codes = codesBefore + codeCounts[place];
    int bit = codeBits[place];
    long node =
        codeCounts[place] != 1
            ? trie.walk(parent, grid.letters(place), 0)
            : trie.child(parent, Node.firstCode(bit));
    if (node == Node.NONE || depth == rules.maxLength() || spent.skips(node, codes)) {
      return;
    }
    meter.step();
    path[depth] = place;
    if (Node.isWord(node) && spent.claim(node)) {
      record(depth + 1);
    }
    codeBits[place] = 0;
    for (int step : grid.steps()) {
      if (((int) node & codeBits[place + step]) != 0) {
        enter(node, place + step, depth + 1, codes);
      }
    }
    codeBits[place] = bit;
  }

  private void record(int tiles) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < tiles; i++) {
      word.append(grid.letters(path[i]));
    }
    add(word.toString(), tiles);
  }
}
