package io.github.boggle4j.internal.letters;

import io.github.boggle4j.text.Folding;
import java.text.Normalizer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Words that a user gave, to be shown as they were written. */
public final class GivenWords {
  private GivenWords() {}

  /**
   * Returns the spellings by folded word, in the order given. Of two spellings, the first stays.
   */
  public static Map<String, String> byFolded(Collection<String> words, Folding folding) {
    Map<String, String> spellings = new LinkedHashMap<>();
    for (String word : words) {
      String written = Normalizer.normalize(Letters.strip(word), Normalizer.Form.NFC);
      String folded = folding.fold(written);
      if (!Letters.isWord(folded)) {
        throw new IllegalArgumentException(
            "a word has only letters, with no space, digit or sign, not " + Letters.quote(word));
      }
      spellings.putIfAbsent(Letters.checkWord(folded, word), written);
    }
    return spellings;
  }
}
