package io.github.boggle4j.words.list;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.trie.SortedWords;
import io.github.boggle4j.words.trie.WordBuffer;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Receives a list's entries: folds and keeps the words, and tallies the rest. */
public final class Entries {
  private static final int MAX_WORDS = 10_000_000;

  /** The entries that are certain to stay. */
  final Pile kept = new Pile(Shape.BARE);

  private final Folding folding;
  private final boolean skipCapitalised;
  private final Set<String> notes = new LinkedHashSet<>();
  private final BitSet capitalised = new BitSet();
  private final BitSet dropped = new BitSet();
  private @Nullable WordBuffer words = new WordBuffer();
  private int stored;
  private int count;

  /** Starts with no entries. */
  public Entries(Folding folding, boolean skipCapitalised) {
    this.folding = folding;
    this.skipCapitalised = skipCapitalised;
  }

  /** Takes what should be one word. */
  public void add(String entry) {
    add(entry, kept);
  }

  /** Takes an entry that counts only if its pile is {@linkplain #keep kept}. */
  void add(String entry, Pile pile) {
    String word = folding.fold(entry);
    if (!Letters.isWord(word)) {
      pile.skipped(SkipReason.of(entry)).add(entry);
      return;
    } else if (Letters.size(word) > Letters.MAX_WORD) {
      pile.skipped(SkipReason.TOO_LONG).add(entry);
      return;
    }
    if (Character.isUpperCase(entry.codePointAt(0))) {
      pile.capitalised.add(entry);
      capitalised.set(stored);
    }
    if (Letters.needsTurkishI(entry) && !Letters.needsTurkishI(folding.fold("I"))) {
      note("the list " + Letters.TURKISH_WARNING);
    }
    if (pile == kept) {
      count(1);
    } else {
      pile.places.set(stored);
    }
    store(word);
  }

  private void store(String word) {
    stored++;
    try {
      if (words != null) {
        words.add(word);
      }
    } catch (OutOfMemoryError bufferCannotGrow) {
      // Count on without storing, so that a list over a limit is refused for that, on any heap.
      words = null;
    }
  }

  private void count(int more) {
    count += more;
    if (count > MAX_WORDS) {
      throw new IllegalArgumentException("over the limit of " + Letters.plural(MAX_WORDS, "word"));
    }
  }

  void keep(Pile pile) {
    count(pile.places.cardinality());
    kept.capitalised.addAll(pile.capitalised);
    pile.skipped.forEach((reason, tally) -> kept.skipped(reason).addAll(tally));
  }

  void drop(Pile pile) {
    dropped.or(pile.places);
  }

  void note(String note) {
    notes.add(note);
  }

  /** Returns how many entries are words so far. */
  int count() {
    return count;
  }

  /** Returns the words. Call it once, after the last entry. */
  public SortedWords finish() {
    if (skipCapitalised && hasNames()) {
      dropped.or(capitalised);
      kept.skipped(SkipReason.CAPITALISED).addAll(kept.capitalised);
    }
    try {
      if (words != null) {
        words.remove(dropped);
        return words.sorted();
      }
    } catch (OutOfMemoryError cannotSort) {
      words = null;
    }
    throw tooLargeForHeap(count);
  }

  /** Returns the refusal of so many words. */
  public static IllegalArgumentException tooLargeForHeap(int words) {
    return new IllegalArgumentException(
        Letters.plural(words, "word") + " do not fit in memory; give Java more with -Xmx");
  }

  private boolean hasNames() {
    return kept.capitalised.count() > 0 && kept.capitalised.count() < count;
  }

  /** Returns how many capitalised entries were kept among lower-case ones. */
  public int capitalisedKept() {
    return hasNames() && !skipCapitalised ? kept.capitalised.count() : 0;
  }

  /** Returns the skipped entries. */
  public Map<SkipReason, Tally> skipped() {
    return kept.skipped;
  }

  /** Returns the notes. */
  public List<String> notes() {
    return List.copyOf(notes);
  }
}
