package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The solver of the textbooks: an object for each node, and recursion. It is both a baseline and a
 * check.
 */
final class TextbookTrie {
  private static final class Node {
    @Nullable Node @Nullable [] children;
    @Nullable String word;
  }

  private final Node root = new Node();

  /** By character: its place among a node's children, from 1. */
  private final int[] slots = new int[Character.MAX_VALUE + 1];

  private int letters;

  TextbookTrie(List<String> words) {
    for (String word : words) {
      word.chars()
          .filter(letter -> slots[letter] == 0)
          .forEach(letter -> slots[letter] = ++letters);
    }
    for (String word : words) {
      if (word.codePointCount(0, word.length()) >= 3) {
        add(word);
      }
    }
  }

  private void add(String word) {
    Node node = root;
    for (int i = 0; i < word.length(); i++) {
      if (node.children == null) {
        node.children = new Node[letters + 1];
      }
      Node child = node.children[slots[word.charAt(i)]];
      if (child == null) {
        child = new Node();
        node.children[slots[word.charAt(i)]] = child;
      }
      node = child;
    }
    node.word = word;
  }

  Set<String> solve(Board board) {
    Set<String> found = new HashSet<>();
    boolean[][] used = new boolean[board.rows()][board.columns()];
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        visit(root, board, row, column, used, found);
      }
    }
    return found;
  }

  private void visit(
      Node parent, Board board, int row, int column, boolean[][] used, Set<String> found) {
    Node node = used[row][column] ? null : descend(parent, board.tile(row, column).letters());
    if (node == null) {
      return;
    }
    if (node.word != null) {
      found.add(node.word);
    }
    used[row][column] = true;
    for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, board.rows() - 1); r++) {
      for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, board.columns() - 1); c++) {
        visit(node, board, r, c, used, found);
      }
    }
    used[row][column] = false;
  }

  private @Nullable Node descend(Node from, String tile) {
    Node node = tile.isEmpty() ? null : from;
    for (int i = 0; node != null && i < tile.length(); i++) {
      node = node.children == null ? null : node.children[slots[tile.charAt(i)]];
    }
    return node;
  }
}
