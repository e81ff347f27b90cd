package io.github.boggle4j.internal.pack;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.trie.GraphBuilder;
import io.github.boggle4j.internal.trie.Trie;
import io.github.boggle4j.text.Folding;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads the words of a pack of version 1, which holds a plain trie, breadth first.
 *
 * <pre>
 *  63      36 35    29 28          1    0
 * [ id - word | length | child codes | word ]       a node; its id is its first child's index
 * </pre>
 *
 * <p>A word's common flag and spelling are indexed by the number of words with a lower id. For each
 * 32 ids, a long has a bit for each that is a word, and above those the count of earlier words.
 */
final class EarlyWords {
  private static final int ID_SHIFT = 36;
  private static final int CHILD_BITS = (1 << 29) - 2;
  private static final int CODE_BITS = 5;

  final Trie trie;
  final BitSet common = new BitSet();
  final Spellings spellings;

  private final Map<Integer, Integer> lettersByCodes = new HashMap<>();
  private final LongBuffer nodes;
  private final LongBuffer ranks;
  private final GraphBuilder graph = new GraphBuilder();

  /** For each word in sorted order, the index of its common flag and its spelling. */
  private final int[] places;

  private int words;
  private int visited;

  EarlyWords(PackFrame in, Folding folding) {
    IntBuffer letters = in.part(Integer.BYTES).asIntBuffer();
    IntBuffer codes = in.part(Integer.BYTES).asIntBuffer();
    for (int i = 0; i < letters.limit(); i++) {
      lettersByCodes.put(codes.get(i), letters.get(i));
    }
    nodes = in.part(Long.BYTES).asLongBuffer();
    in.part(Byte.BYTES); // The words' text, which their paths spell too.
    ranks = in.part(Long.BYTES).asLongBuffer();
    places = new int[in.part(Integer.BYTES).limit() / Integer.BYTES];
    visit(nodes.get(0), new StringBuilder(), 0, 0);
    trie = new Trie(graph.finish(), folding);
    if (words == 0 || words != trie.size()) {
      throw new IllegalArgumentException("its words are none, or out of order");
    }

    BitSet oldCommon = BitSet.valueOf(in.part(Long.BYTES));
    for (int rank = 1; rank <= words; rank++) {
      common.set(rank, oldCommon.get(places[rank - 1]));
    }
    String patterns = in.text();
    IntBuffer starts = in.part(Integer.BYTES).asIntBuffer();
    spellings =
        Spellings.ofPatterns(
            rank -> starts.limit() == 0 ? "" : line(patterns, starts.get(places[rank - 1])), trie);
  }

  private static String line(String text, int start) {
    return text.substring(start, text.indexOf('\n', start));
  }

  /** Adds the words below a node. {@code codes} is an unfinished letter, of {@code shift} bits. */
  private void visit(long node, StringBuilder word, int codes, int shift) {
    if (++visited > nodes.limit()
        || word.length() > 2 * Letters.MAX_WORD
        || shift >= Integer.SIZE) {
      throw new IllegalArgumentException("its trie is no tree of words");
    }
    int id = (int) (node >>> ID_SHIFT) + ((int) node & 1);
    if ((node & 1) != 0) {
      long block = ranks.get(id / Integer.SIZE);
      places[words++] =
          (int) (block >>> Integer.SIZE) + Integer.bitCount((int) block & ((1 << id) - 1));
      graph.add(word.toString());
    }
    int length = word.length();
    for (int bits = (int) node & CHILD_BITS; bits != 0; bits &= bits - 1) {
      int longer = codes | Integer.numberOfTrailingZeros(bits) << shift;
      Integer letter = lettersByCodes.get(longer);
      if (letter == null) {
        visit(nodes.get(id++), word, longer, shift + CODE_BITS);
      } else {
        visit(nodes.get(id++), word.appendCodePoint(letter), 0, 0);
        word.setLength(length);
      }
    }
  }
}
