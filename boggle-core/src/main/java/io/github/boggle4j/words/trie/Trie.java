package io.github.boggle4j.words.trie;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** An immutable trie of {@link Node}s, with the text needed to spell its words. */
public final class Trie {
  private static final int LENGTH_BITS = 7;

  final Alphabet alphabet;
  final long[] nodes;

  /** The UTF-8 of the words that end in leaves, in order. Every other word begins one of them. */
  final byte[] text;

  /** Where each leaf's word starts in the text, and where the last one ends. */
  final int[] leafStarts;

  private final boolean ascii;
  private final int size;

  Trie(Alphabet alphabet, long[] nodes, byte[] text, int[] leafStarts, int size) {
    this.alphabet = alphabet;
    this.nodes = nodes;
    this.text = text;
    this.leafStarts = leafStarts;
    this.size = size;
    this.ascii = alphabet.letters()[alphabet.letters().length - 1] < 0x80;
  }

  /** Builds the trie of one or more words. */
  public static Trie of(SortedWords words) {
    return new TrieBuilder(words).build();
  }

  /** Returns the number of words. */
  public int size() {
    return size;
  }

  /** Returns the codes of the letters. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** Returns the nodes themselves, which nobody may change. */
  public long[] nodes() {
    return nodes;
  }

  /** Returns a number above every {@link Node#id}. */
  public int idLimit() {
    return nodes.length + leafStarts.length;
  }

  /** Returns the node of the empty prefix. */
  public long root() {
    return nodes[0];
  }

  /** Returns a node's child for a code, or {@link Node#NONE}. */
  public long child(long node, int code) {
    return (node & Node.bit(code)) == 0
        ? Node.NONE
        : nodes[Node.childIndex(node, Node.selector(code))];
  }

  /** Returns the node that folded letters lead to from another, or {@link Node#NONE}. */
  public long walk(long from, String letters) {
    long node = from;
    for (int i = 0; i < letters.length() && node != Node.NONE; ) {
      int letter = letters.codePointAt(i);
      i += Character.charCount(letter);
      int spelling = alphabet.spelling(letter);
      if (spelling == Alphabet.ABSENT) {
        return Node.NONE;
      }
      for (; spelling != 0; spelling = Alphabet.rest(spelling)) {
        node = child(node, Alphabet.first(spelling));
      }
    }
    return node;
  }

  /** Returns the words of distinct word nodes, in the order of {@link String#compareTo}. */
  public String[] spell(long[] wordNodes) {
    long[] leaves = firstLeaves(wordNodes);
    int[] keys = new int[wordNodes.length];
    for (int i = 0; i < keys.length; i++) {
      // Words sort by their first leaf, then by length; ten million leaves take 24 bits.
      keys[i] =
          (Node.id(leaves[i]) - nodes.length) << LENGTH_BITS | (Node.length(wordNodes[i]) - 1);
    }
    RadixSort.sortKeys(keys, leafStarts.length << LENGTH_BITS, LENGTH_BITS);
    int[] starts = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      starts[i] = leafStarts[keys[i] >>> LENGTH_BITS];
    }
    String[] words = new String[keys.length];
    for (int i = 0; i < keys.length; i++) {
      words[i] = spell(starts[i], (keys[i] & ((1 << LENGTH_BITS) - 1)) + 1);
    }
    if (!ascii) {
      // UTF-16 orders the letters beyond U+FFFF differently.
      Arrays.sort(words);
    }
    return words;
  }

  private String spell(int start, int letters) {
    if (ascii) {
      return new String(text, start, letters, ISO_8859_1);
    }
    int end = start;
    for (int i = 0; i < letters; i++) {
      end += SortedWords.width(text[end]);
    }
    return new String(text, start, end - start, UTF_8);
  }

  /** Descends from all nodes in step, so that their cache misses overlap. */
  private long[] firstLeaves(long[] from) {
    long[] reached = from.clone();
    int[] descending = new int[from.length];
    int count = 0;
    for (int i = 0; i < from.length; i++) {
      descending[count] = i;
      count += -Node.children(from[i]) >>> 31;
    }
    while (count > 0) {
      int still = 0;
      for (int i = 0; i < count; i++) {
        int word = descending[i];
        long child = nodes[Node.id(reached[word])];
        reached[word] = child;
        descending[still] = word;
        still += -Node.children(child) >>> 31;
      }
      count = still;
    }
    return reached;
  }

  /** Returns all words. */
  public SortedWords words() {
    WordBuffer words = new WordBuffer();
    collect(root(), words);
    return words.sorted();
  }

  private void collect(long node, WordBuffer words) {
    if (Node.isWord(node)) {
      long leaf = node;
      while (Node.children(leaf) != 0) {
        leaf = nodes[Node.id(leaf)];
      }
      words.add(spell(leafStarts[Node.id(leaf) - nodes.length], Node.length(node)));
    }
    for (int i = 0; i < Integer.bitCount(Node.children(node)); i++) {
      collect(nodes[Node.id(node) + i], words);
    }
  }
}
