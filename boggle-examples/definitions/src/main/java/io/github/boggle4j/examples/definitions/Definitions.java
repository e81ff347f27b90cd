package io.github.boggle4j.examples.definitions;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Defines English words offline. Names and offensive senses are left out.
 *
 * <p>Safe for any number of threads. Share one instance: each holds its own copy of WordNet, about
 * 30 MB, which the first lookup loads. Keep lookups off a user interface's event thread.
 */
public final class Definitions {
  private static final int MAX_SENSES = 4;
  private static final Pattern WORD = Pattern.compile("[a-zA-Z]{1,64}");

  private @Nullable Glossary glossary;
  private @Nullable WordNet wordNet;

  /** Loads nothing yet. */
  public Definitions() {}

  /**
   * Returns up to four senses of a word, the everyday one first, or an empty list if it has none.
   * Case and surrounding white space are ignored, and an inflection leads to its base word.
   */
  public List<Definition> of(@Nullable String word) {
    String stripped = word == null ? "" : word.strip();
    return WORD.matcher(stripped).matches() ? lookUp(stripped.toLowerCase(Locale.ROOT)) : List.of();
  }

  private synchronized List<Definition> lookUp(String word) {
    if (glossary == null) {
      glossary = new Glossary();
    }
    List<Definition> fromGlossary = glossary.definitionsOf(word);
    if (!fromGlossary.isEmpty()) {
      return fromGlossary;
    }
    if (wordNet == null) {
      wordNet = new WordNet();
    }
    return wordNet.definitionsOf(word, MAX_SENSES);
  }
}
