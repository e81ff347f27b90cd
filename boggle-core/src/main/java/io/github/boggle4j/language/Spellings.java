package io.github.boggle4j.language;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.pack.Pack;
import io.github.boggle4j.words.trie.TrieArrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * Display spellings, kept as patterns that many words share. A dot keeps a character of the folded
 * word, a letter takes the place of what it folds to, and the rest of the word stays.
 *
 * <pre>
 *  etes     with  é.é    is  étés
 *  strassen with  S...ß  is  Straßen
 * </pre>
 */
final class Spellings {
  private static final char KEEP = '.';
  private static final char END = '\n';

  private Spellings() {}

  /** Returns a pack with these spellings. Of several that fold alike, the first counts. */
  static Pack store(Collection<String> spellings, Pack pack) {
    StringBuilder patterns = new StringBuilder().append(END);
    Map<String, Integer> known = new HashMap<>(Map.of("", 0));
    int[] starts = new int[pack.trie().size()];
    BitSet spelled = new BitSet();
    for (String entry : spellings) {
      String written = Letters.strip(entry);
      int rank = TrieArrays.rank(pack.trie(), pack.folding().fold(written));
      if (rank >= 0 && !spelled.get(rank)) {
        spelled.set(rank);
        String pattern = pattern(written, pack.folding());
        if (known.putIfAbsent(pattern, patterns.length()) == null) {
          starts[rank] = patterns.length();
          patterns.append(pattern).append(END);
        } else {
          starts[rank] = known.getOrDefault(pattern, 0);
        }
      }
    }
    return known.size() == 1
        ? pack.withPatterns("", new int[0])
        : pack.withPatterns(patterns.toString(), starts);
  }

  private static String pattern(String written, Folding folding) {
    if (folding.fold(written).equals(written)) {
      return "";
    }
    StringBuilder pattern = new StringBuilder();
    int needed = 0;
    for (int start = 0, end; start < written.length(); start = end) {
      end = Letters.end(written, start);
      String letter = written.substring(start, end);
      if (folding.fold(letter).equals(letter)) {
        letter.chars().forEach(kept -> pattern.append(KEEP));
      } else {
        needed = pattern.append(letter).length();
      }
    }
    return pattern.substring(0, needed);
  }

  /** Returns the spelling of a folded word, which is the word itself if it has none. */
  static String spell(String word, Pack pack) {
    int rank = pack.patternStarts().length == 0 ? -1 : TrieArrays.rank(pack.trie(), word);
    if (rank < 0) {
      return word;
    }
    String patterns = pack.patterns();
    StringBuilder written = new StringBuilder();
    int used = 0;
    for (int at = pack.patternStarts()[rank]; patterns.charAt(at) != END; ) {
      if (patterns.charAt(at) == KEEP) {
        written.append(word.charAt(used++));
        at++;
      } else {
        String letter = patterns.substring(at, Letters.end(patterns, at));
        written.append(letter);
        used += pack.folding().fold(letter).length();
        at += letter.length();
      }
    }
    return written.append(word, used, word.length()).toString();
  }
}
