package io.github.boggle4j.internal.trie;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.TrieDictionary;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The only {@link TrieDictionary}: an array of {@link Node}s in which words share their beginnings
 * and their endings. A word is known by its rank, its place in code point order from 1. Immutable.
 */
public final class Trie implements TrieDictionary {
  /** The nodes themselves, which nobody may change. */
  public final long[] nodes;

  public final int indexShift;
  public final long rankMask;
  public final Alphabet alphabet;

  /** The node of the empty prefix. */
  public final long root;

  private final int rankShift;
  private final byte[] lengths;
  private final Folding folding;

  /** Lays a graph of folded words out for searching. */
  public Trie(WordGraph graph, Folding folding) {
    TrieLayout layout = TrieLayout.of(graph);
    this.nodes = layout.nodes;
    this.indexShift = layout.indexShift;
    this.rankShift = layout.rankShift;
    this.rankMask = (1L << indexShift) - (1L << rankShift);
    this.alphabet = layout.alphabet;
    this.root = layout.root();
    this.lengths = layout.lengths();
    this.folding = folding;
  }

  @Override
  public boolean contains(String word) {
    return rank(word) > 0 || rank(folding.fold(word)) > 0;
  }

  @Override
  public boolean hasPrefix(String prefix) {
    return walk(root, folding.fold(prefix), 0) != Node.NONE;
  }

  @Override
  public Folding folding() {
    return folding;
  }

  @Override
  public int size() {
    return lengths.length - 1;
  }

  /** Returns the rank of the word that ends at a node. */
  public int rank(long node) {
    return (int) ((node & rankMask) >>> rankShift);
  }

  /** Returns a folded word's rank, or 0 if it is no word. */
  public int rank(String word) {
    long node = walk(root, word, 0);
    return Node.isWord(node) ? rank(node) : 0;
  }

  /** Returns the rank of the first word that ends at a node or below it. */
  public int firstRank(long node) {
    return rank(node) + (Node.isWord(node) ? 0 : 1);
  }

  /** Returns the letters in the word of a rank. */
  public int length(int rank) {
    return lengths[rank] & 0xFF;
  }

  /** Returns the {@linkplain Node#bit bits} of a node's child codes. */
  public int children(long node) {
    return (int) node & (Node.bit(alphabet.codes) - 2);
  }

  /** Returns a node's child for a code, or {@link Node#NONE}, without a branch. */
  public long child(long node, int code) {
    long exists = -(node >>> (code + 1) & 1);
    return Node.child(node & exists, Node.selector(code), nodes, indexShift, rankMask);
  }

  /** Returns the node that folded letters, from an offset on, lead to, or {@link Node#NONE}. */
  public long walk(long from, String letters, int offset) {
    long node = from;
    for (int i = offset; i < letters.length() && node != Node.NONE; ) {
      int letter = letters.codePointAt(i);
      i += Character.charCount(letter);
      int spelling = alphabet.spelling(letter);
      node = spelling == Alphabet.ABSENT ? Node.NONE : follow(node, spelling);
    }
    return node;
  }

  /** Returns the node that the codes of a spelling lead to, or {@link Node#NONE}. */
  public long follow(long from, int spelling) {
    long node = from;
    for (int rest = spelling; rest != 0; rest = Alphabet.rest(rest)) {
      node = child(node, Alphabet.first(rest));
    }
    return node;
  }

  /** Returns the word of a rank. */
  public String word(int rank) {
    StringBuilder word = new StringBuilder();
    int spelling = 0;
    int shift = 0;
    for (long node = root; !Node.isWord(node) || rank(node) != rank; ) {
      int code = codeTowards(rank, node);
      node = child(node, code);
      spelling |= (code + 1) << shift;
      shift += Alphabet.CODE_BITS;
      int letter = alphabet.letter(spelling);
      if (letter >= 0) {
        word.appendCodePoint(letter);
        spelling = 0;
        shift = 0;
      }
    }
    return word.toString();
  }

  private int codeTowards(int rank, long node) {
    int bits = children(node);
    for (int later;
        (later = bits & (bits - 1)) != 0
            && firstRank(child(node, Node.firstCode(later))) <= rank; ) {
      bits = later;
    }
    return Node.firstCode(bits);
  }

  /** Returns the words in order. Each is spelled when it is asked for. */
  public List<String> words() {
    return new Words();
  }

  private final class Words extends AbstractList<String> implements RandomAccess {
    @Override
    public String get(int index) {
      return word(Objects.checkIndex(index, size()) + 1);
    }

    @Override
    public int size() {
      return Trie.this.size();
    }

    @Override
    public int indexOf(@Nullable Object word) {
      return word instanceof String text ? rank(text) - 1 : -1;
    }

    @Override
    public boolean contains(@Nullable Object word) {
      return indexOf(word) >= 0;
    }
  }

  @Override
  public String toString() {
    return "TrieDictionary[" + Letters.plural(size(), "word") + "]";
  }
}
