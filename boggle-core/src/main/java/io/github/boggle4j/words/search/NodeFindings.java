package io.github.boggle4j.words.search;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.internal.BoardScorer;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.trie.Node;
import io.github.boggle4j.words.trie.Trie;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the tuned search finds: trie nodes, which become strings and paths only on demand. */
final class NodeFindings implements Findings {
  private final Trie trie;
  private final Folding folding;
  private final Board board;
  private final long[] wordNodes;
  private final SearchRules rules;
  private final BoardScorer scorer;

  // Threads may race to fill these. Both are safe to publish so, as their fields are final.
  private @Nullable List<String> spelled;
  private @Nullable PathTracer tracer;

  NodeFindings(Trie trie, Folding folding, Board board, long[] wordNodes, SearchRules rules) {
    this.trie = trie;
    this.folding = folding;
    this.board = board;
    this.wordNodes = wordNodes;
    this.rules = rules;
    this.scorer = new BoardScorer(rules.scorer(), board, folding);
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
  public TilePath path(int index) {
    return tracer().firstPath(words().get(index));
  }

  @Override
  public void forEachPath(int index, Consumer<TilePath> action) {
    tracer().forEachPath(words().get(index), action);
  }

  private PathTracer tracer() {
    PathTracer ready = tracer;
    if (ready == null) {
      ready = new PathTracer(board, folding);
      tracer = ready;
    }
    return ready;
  }

  @Override
  public BoardScorer scorer() {
    return scorer;
  }

  @Override
  public long totalPoints() {
    int[] pointsByLength = rules.pointsByLength;
    if (pointsByLength == null) {
      return Findings.super.totalPoints();
    }
    long total = 0;
    for (long node : wordNodes) {
      total += pointsByLength[Node.length(node)];
    }
    return total;
  }
}
