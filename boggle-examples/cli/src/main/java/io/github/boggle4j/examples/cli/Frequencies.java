package io.github.boggle4j.examples.cli;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.WordList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ranks of a dictionary's words in a list that has the most frequent word first. */
final class Frequencies {
  private final Folding folding;

  /** The rank of each spelling, in lower case. */
  private final Map<String, Integer> places = new HashMap<>();

  private final List<String> words;

  Frequencies(List<String> entries, Dictionary dictionary) {
    folding = dictionary.folding();
    for (String entry : entries) {
      places.putIfAbsent(lower(entry), places.size());
    }
    words = entries.stream().map(folding::fold).filter(dictionary::contains).distinct().toList();
  }

  /** Returns the {@code count} most frequent words, or all if there are fewer. */
  List<String> top(int count, boolean counted) {
    if (words.isEmpty()) {
      throw new IllegalArgumentException("--frequency has none of the dictionary's words");
    } else if (!counted && words.size() > count && isAlphabetical()) {
      throw new IllegalArgumentException(
          "--frequency is in alphabetical order; give each word its count, put the most frequent first, or keep all"
              + " with --common "
              + words.size());
    }
    return words.subList(0, Math.min(count, words.size()));
  }

  /**
   * Returns whether 90% of the first 100 pairs of words are in alphabetical order. Accents put a
   * few out of order, and the end of a list is ignored because rare words tie.
   */
  private boolean isAlphabetical() {
    int pairs = Math.min(words.size() - 1, 100);
    long rising =
        IntStream.range(0, pairs).filter(i -> words.get(i).compareTo(words.get(i + 1)) < 0).count();
    return pairs >= 10 && 10 * rising >= 9L * pairs;
  }

  /**
   * Returns the spelling to show for each word. Of entries that fold alike, the most frequent wins,
   * then one in lower case, then one without accents.
   */
  Iterable<String> spellings(WrittenEntries entries, WordList list) {
    Comparator<String> bestFirst =
        Comparator.<String>comparingInt(entry -> places.getOrDefault(lower(entry), places.size()))
            .thenComparing(Frequencies::hasCapital)
            .thenComparing(Comparator.naturalOrder());
    // Capitals mark names and nouns only if the list also has lower-case words.
    boolean hasLowerCaseWords = !entries.stream().allMatch(Frequencies::hasCapital);
    Supplier<Stream<String>> shown =
        () -> entries.stream().map(entry -> hasLowerCaseWords ? entry : lower(entry));
    ToIntFunction<String> place = entry -> list.words().indexOf(folding.fold(entry)) + 1;
    // Only the words with several entries are held in memory.
    BitSet seen = new BitSet();
    BitSet contested = new BitSet();
    shown.get().mapToInt(place).forEach(word -> (seen.get(word) ? contested : seen).set(word));
    Map<Integer, String> best = new HashMap<>();
    shown
        .get()
        .filter(entry -> contested.get(place.applyAsInt(entry)))
        .forEach(
            entry -> best.merge(place.applyAsInt(entry), entry, BinaryOperator.minBy(bestFirst)));
    return () -> Stream.concat(best.values().stream(), shown.get()).iterator();
  }

  private static boolean hasCapital(String entry) {
    return Character.isUpperCase(entry.codePointAt(0));
  }

  private String lower(String entry) {
    return lower(entry, folding);
  }

  private static String lower(String entry, Folding folding) {
    return entry.toLowerCase(
        folding.fold("I").equals("ı") ? Locale.forLanguageTag("tr") : Locale.ROOT);
  }

  /** Returns the entries as they should be shown: lower-cased if the whole list is in capitals. */
  static List<String> asShown(List<String> entries, Folding folding) {
    boolean shouts =
        entries.stream().allMatch(entry -> entry.codePoints().noneMatch(Character::isLowerCase));
    return shouts ? entries.stream().map(entry -> lower(entry, folding)).toList() : entries;
  }
}
