package io.github.boggle4j.language.internal;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.internal.pack.Change;
import io.github.boggle4j.internal.pack.Pack;
import io.github.boggle4j.internal.pack.ShippedPacks;
import io.github.boggle4j.language.Language;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The one {@link Language}: a pack, and what is worked out from its texts. */
public final class PackLanguage implements Language {
  private static final Map<String, Language> SHIPPED = new ConcurrentHashMap<>();

  public final Pack pack;
  private final EnumSet<Change> changes;

  // Made at first use, and without a lock: threads can only race to store equal values.
  private volatile @Nullable Hidden hidden;
  private volatile @Nullable OwnDice ownDice;

  /** The words also serve other dictionaries, and the ranks this language's own. */
  private record Hidden(Set<String> words, BitSet ranks) {}

  /** Makes a language of the user's own. */
  public PackLanguage(Pack pack) {
    this(pack, EnumSet.of(Change.PACK));
  }

  private PackLanguage(Pack pack, EnumSet<Change> changes) {
    this.pack = pack;
    this.changes = changes;
  }

  /** Returns this language with an edited pack, and notes the kinds of change. */
  public Language with(Pack edited, Change... kinds) {
    EnumSet<Change> all = changes();
    Collections.addAll(all, kinds);
    return new PackLanguage(edited, all);
  }

  /** Returns a copy of the ways in which this is not a shipped language. */
  public EnumSet<Change> changes() {
    return changes.clone();
  }

  /** Returns the same language each time. */
  public static Language shipped(String id) {
    if (!SHIPPED.containsKey(id)) {
      SHIPPED.putIfAbsent(
          id, new PackLanguage(ShippedPacks.load(id), EnumSet.noneOf(Change.class)));
    }
    return requireNonNull(SHIPPED.get(id));
  }

  public OwnDice ownDice() {
    OwnDice parsed = ownDice;
    if (parsed == null) {
      parsed = OwnDice.parse(pack.dice());
      ownDice = parsed;
    }
    return parsed;
  }

  @Override
  public boolean isHidden(String word) {
    return hidden().words.contains(folding().fold(word));
  }

  /** Returns the ranks of the hidden words, which nobody may change. */
  public BitSet hiddenRanks() {
    return hidden().ranks;
  }

  private Hidden hidden() {
    Hidden known = hidden;
    if (known == null) {
      Set<String> words = new HashSet<>(Arrays.asList(pack.hidden().split("\n", -1)));
      words.remove("");
      BitSet ranks = new BitSet();
      words.forEach(word -> ranks.set(pack.trie().rank(word)));
      known = new Hidden(words, ranks);
      hidden = known;
    }
    return known;
  }

  /** Returns the id. */
  @Override
  public String toString() {
    return id();
  }
}
