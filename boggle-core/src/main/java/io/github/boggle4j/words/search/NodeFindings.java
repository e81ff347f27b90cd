package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.trie.Node;
import io.github.boggle4j.words.trie.Trie;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the tuned search finds: trie nodes, which become strings and paths only on demand. */
final class NodeFindings implements Findings {
  private final Trie trie;
  private final Folding folding;
  private final Board board;
  private final long[] wordNodes;
  private volatile @Nullable List<String> spelled;

  NodeFindings(Trie trie, Folding folding, Board board, long[] wordNodes) {
    this.trie = trie;
    this.folding = folding;
    this.board = board;
    this.wordNodes = wordNodes;
  }

  @Override
  public int size() {
    return wordNodes.length;
  }

  @Override
  public List<String> words() {
    List<String> words = spelled;
    if (words == null) {
      words = Collections.unmodifiableList(Arrays.asList(trie.spell(wordNodes)));
      spelled = words;
    }
    return words;
  }

  @Override
  public long points(SearchRules rules) {
    int[] pointsByLength = rules.pointsByLength;
    if (pointsByLength == null) {
      return rules.sum(words());
    }
    long total = 0;
    for (long node : wordNodes) {
      total += pointsByLength[Node.length(node)];
    }
    return total;
  }

  @Override
  public TilePath path(String word) {
    return PathValidator.of(board, folding).findPath(word).orElseThrow();
  }
}
