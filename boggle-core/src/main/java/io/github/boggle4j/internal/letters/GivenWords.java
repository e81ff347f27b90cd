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
      spellings.putIfAbsent(Letters.checkWord(folding.fold(written), word), written);
    }
    return spellings;
  }
}
