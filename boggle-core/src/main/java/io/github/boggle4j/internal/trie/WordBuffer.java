package io.github.boggle4j.internal.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Collects words in any order, to build their graph. Every batch is sorted and kept as a run, in
 * which a word is only what differs from the word before. So millions take a few bytes each, and
 * repeats take next to none.
 */
public final class WordBuffer {
  private static final int BATCH = 1 << 15;

  private final List<byte[]> batch = new ArrayList<>();
  private final List<byte[]> runs = new ArrayList<>();

  /** Adds a folded word. */
  public void add(String word) {
    batch.add(word.getBytes(UTF_8));
    if (batch.size() == BATCH) {
      endRun();
    }
  }

  /** Adds the words of another buffer. */
  public void addAll(WordBuffer other) {
    other.endRun();
    runs.addAll(other.runs);
  }

  /** Sorts the batch into a run. A word is its shared prefix length (to 255), the rest, a zero. */
  private void endRun() {
    batch.sort(WordBuffer::compare);
    ByteArrayOutputStream run = new ByteArrayOutputStream();
    byte[] last = {};
    for (byte[] word : batch) {
      if (!Arrays.equals(word, last)) {
        int shared = Math.min(shared(word, last), 0xFF);
        run.write(shared);
        run.write(word, shared, word.length - shared);
        run.write(0);
      }
      last = word;
    }
    runs.add(run.toByteArray());
    batch.clear();
  }

  /** Returns the graph of the words. */
  public WordGraph toGraph() {
    GraphBuilder graph = new GraphBuilder();
    endRun();
    PriorityQueue<Cursor> cursors =
        new PriorityQueue<>((one, other) -> compare(one.word, other.word));
    runs.stream().map(Cursor::new).filter(Cursor::advance).forEach(cursors::add);
    byte[] last = {};
    for (Cursor first; (first = cursors.poll()) != null; ) {
      if (!Arrays.equals(first.word, last)) {
        last = first.word;
        graph.add(new String(last, UTF_8));
      }
      if (first.advance()) {
        cursors.add(first);
      }
    }
    return graph.finish();
  }

  private static int shared(byte[] one, byte[] other) {
    int count = 0;
    while (count < one.length && count < other.length && one[count] == other[count]) {
      count++;
    }
    return count;
  }

  private static int compare(byte[] one, byte[] other) {
    int at = shared(one, other);
    return at < one.length && at < other.length
        ? (one[at] & 0xFF) - (other[at] & 0xFF)
        : one.length - other.length;
  }

  private static final class Cursor {
    private final byte[] run;
    private int position;
    private byte[] word = {};

    Cursor(byte[] run) {
      this.run = run;
    }

    boolean advance() {
      if (position == run.length) {
        return false;
      }
      int shared = run[position++] & 0xFF;
      int end = position;
      while (run[end] != 0) {
        end++;
      }
      word = Arrays.copyOf(word, shared + end - position);
      System.arraycopy(run, position, word, shared, end - position);
      position = end + 1;
      return true;
    }
  }
}
