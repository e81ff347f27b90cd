package io.github.boggle4j.words.trie;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A trie and a mark on some of its words, stored as the arrays lie in memory so that loading is a
 * copy. The build writes it and the same jar reads it, so the format needs no version.
 */
public final class PrebuiltTrie {
  private static final int CHUNK_BYTES = 1 << 16;
  private static final int HEADER_INTS = 6;

  private final Trie trie;
  private final BitSet marks;

  private PrebuiltTrie(Trie trie, BitSet marks) {
    this.trie = trie;
    this.marks = marks;
  }

  /**
   * The build's entry point: turns a list in which a trailing * marks a word into the stored form.
   */
  public static void main(String[] listAndOutput) throws IOException {
    Path output = Path.of(listAndOutput[1]).toAbsolutePath();
    Files.createDirectories(requireNonNull(output.getParent()));
    Files.write(output, of(Files.readAllLines(Path.of(listAndOutput[0]))).toBytes());
  }

  static PrebuiltTrie of(List<String> lines) {
    WordBuffer words = new WordBuffer();
    lines.forEach(line -> words.add(line.replace("*", "")));
    Trie trie = Trie.of(words.sorted());
    BitSet marks = new BitSet();
    for (String line : lines) {
      if (line.endsWith("*")) {
        marks.set(Node.id(trie.walk(trie.root(), line.replace("*", ""))));
      }
    }
    return new PrebuiltTrie(trie, marks);
  }

  /** Returns the trie. */
  public Trie trie() {
    return trie;
  }

  /** Returns whether a folded word is in the trie and marked. */
  public boolean isMarked(String word) {
    long node = trie.walk(trie.root(), word);
    return Node.isWord(node) && marks.get(Node.id(node));
  }

  byte[] toBytes() {
    int[] letters = trie.alphabet.letters();
    long[] marked = marks.toLongArray();
    WordText words = trie.text;
    int ints = HEADER_INTS + 2 * letters.length + words.starts.length;
    int longs = trie.nodes.length + words.ranks.length + marked.length;
    byte[] stored = new byte[Integer.BYTES * ints + Long.BYTES * longs + words.text.length];
    ByteBuffer out = view(stored);
    IntStream.of(
            letters.length,
            trie.nodes.length,
            words.text.length,
            words.ranks.length,
            words.starts.length,
            marked.length)
        .forEach(out::putInt);
    Arrays.stream(letters).forEach(out::putInt);
    Arrays.stream(letters).map(trie.alphabet::spelling).forEach(out::putInt);
    Arrays.stream(trie.nodes).forEach(out::putLong);
    out.put(words.text);
    Arrays.stream(words.ranks).forEach(out::putLong);
    Arrays.stream(words.starts).forEach(out::putInt);
    Arrays.stream(marked).forEach(out::putLong);
    return stored;
  }

  /** Reads the stored form. */
  public static PrebuiltTrie read(InputStream in) throws IOException {
    int[] sizes = readInts(in, HEADER_INTS);
    Alphabet alphabet = new Alphabet(readInts(in, sizes[0]), readInts(in, sizes[0]));
    long[] nodes = readLongs(in, sizes[1]);
    byte[] text = fill(in, new byte[sizes[2]], sizes[2]);
    WordText words = new WordText(alphabet, text, readLongs(in, sizes[3]), readInts(in, sizes[4]));
    Trie trie = new Trie(alphabet, nodes, words);
    return new PrebuiltTrie(trie, BitSet.valueOf(readLongs(in, sizes[5])));
  }

  private static int[] readInts(InputStream in, int count) throws IOException {
    int[] values = new int[count];
    view(fill(in, new byte[Integer.BYTES * count], Integer.BYTES * count))
        .asIntBuffer()
        .get(values);
    return values;
  }

  private static long[] readLongs(InputStream in, int count) throws IOException {
    long[] values = new long[count];
    byte[] chunk = new byte[CHUNK_BYTES];
    for (int done = 0, step; done < count; done += step) {
      step = Math.min(count - done, CHUNK_BYTES / Long.BYTES);
      view(fill(in, chunk, Long.BYTES * step)).asLongBuffer().get(values, done, step);
    }
    return values;
  }

  private static byte[] fill(InputStream in, byte[] buffer, int count) throws IOException {
    if (in.readNBytes(buffer, 0, count) < count) {
      throw new EOFException("the prebuilt trie is cut short");
    }
    return buffer;
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
