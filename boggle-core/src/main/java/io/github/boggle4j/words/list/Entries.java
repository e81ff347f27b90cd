package io.github.boggle4j.words.list;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.trie.SortedWords;
import io.github.boggle4j.words.trie.WordBuffer;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Receives a list's entries: folds and keeps the words, and tallies the rest. */
public final class Entries {
  private static final int MAX_WORDS = 10_000_000;

  private final Folding folding;
  private final boolean skipCapitalised;
  private final Map<SkipReason, Tally> skipped = new EnumMap<>(SkipReason.class);
  private final Set<String> notes = new LinkedHashSet<>();
  private final Tally capitalised = new Tally();
  private final BitSet capitalisedPlaces = new BitSet();
  private @Nullable WordBuffer words = new WordBuffer();
  private int count;

  /** Starts with no entries. */
  public Entries(Folding folding, boolean skipCapitalised) {
    this.folding = folding;
    this.skipCapitalised = skipCapitalised;
  }

  /** Takes a line of a plain list. */
  public void addLine(String line) {
    if (Letters.isWord(line)) {
      add(line);
    } else if (!ListLine.isFiller(line)) {
      addPlain(ListLine.of(line));
    }
  }

  /**
   * A comma in a plain list may join two words or begin a gloss, so such a line is reported, not
   * guessed at.
   */
  void addPlain(ListLine line) {
    if (line.tail() == ListLine.Tail.COLUMNS) {
      skip(SkipReason.PHRASE, line.text());
      return;
    }
    if (line.tail() == ListLine.Tail.NUMBER) {
      note("a number after a word was taken for its count");
    }
    add(line);
  }

  /** Takes a line's entry. What follows is noted if it could have been meant as words too. */
  void add(ListLine line) {
    add(line.head());
    if (line.tail() == ListLine.Tail.COLUMNS
        || (line.tail() == ListLine.Tail.GLOSS && line.rest().indexOf(' ') < 0)) {
      note("only the first column was read");
    }
  }

  /** Takes what should be one word. */
  public void add(String entry) {
    String word = folding.fold(entry);
    if (!Letters.isWord(word)) {
      skip(SkipReason.of(entry), entry);
      return;
    }
    if (Letters.size(word) > Letters.MAX_WORD) {
      skip(SkipReason.TOO_LONG, entry);
      return;
    }
    if (count == MAX_WORDS) {
      throw new IllegalArgumentException("over the limit of " + Letters.plural(MAX_WORDS, "word"));
    }
    if (Character.isUpperCase(entry.codePointAt(0))) {
      capitalised.add(entry);
      capitalisedPlaces.set(count);
    }
    count++;
    store(word);
  }

  private void store(String word) {
    try {
      if (words != null) {
        words.add(word);
      }
    } catch (OutOfMemoryError bufferCannotGrow) {
      // Count on without storing, so that a list over a limit is refused for that, on any heap.
      words = null;
    }
  }

  void skip(SkipReason reason, String entry) {
    skipped.computeIfAbsent(reason, unused -> new Tally()).add(entry);
  }

  void note(String note) {
    notes.add(note);
  }

  /** Returns the words. Call it once, after the last entry. */
  public SortedWords finish() {
    if (words == null) {
      throw new IllegalArgumentException(
          Letters.plural(count, "word") + " do not fit in memory; give Java more with -Xmx");
    }
    if (skipCapitalised && hasNames()) {
      words.remove(capitalisedPlaces);
      skipped.put(SkipReason.CAPITALISED, capitalised);
    }
    return words.sorted();
  }

  private boolean hasNames() {
    return capitalised.count() > 0 && capitalised.count() < count;
  }

  /** Returns how many capitalised entries were kept among lower-case ones. */
  public int capitalisedKept() {
    return hasNames() && !skipCapitalised ? capitalised.count() : 0;
  }

  /** Returns the skipped entries. */
  public Map<SkipReason, Tally> skipped() {
    return skipped;
  }

  /** Returns the notes. */
  public List<String> notes() {
    return List.copyOf(notes);
  }
}
