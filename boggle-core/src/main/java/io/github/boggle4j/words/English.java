package io.github.boggle4j.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.trie.PrebuiltTrie;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;

/**
 * The bundled English: about 255,000 words from SCOWL, in American, British, Canadian and
 * Australian spelling, without names, possessives or abbreviations. All accents are folded, that of
 * Ñ too.
 *
 * <p>The words are loaded at first use, and shared. All methods are safe for many threads.
 */
public final class English {
  private static final Folding FOLDING = Folding.standard().withoutAccentsExcept("");

  private English() {}

  /** Returns the dictionary. It filters nothing. */
  public static TrieDictionary dictionary() {
    return Words.DICTIONARY;
  }

  /** Returns whether a word, in any case, is one of the 41,000 or so that most people know. */
  public static boolean isCommon(String word) {
    return Words.PREBUILT.isMarked(FOLDING.fold(word));
  }

  /**
   * Returns whether a word, in any case, is a slur or an obscenity, or an inflection of one. The
   * list joins public ones and a model-labelled review; no such list is complete.
   */
  public static boolean isOffensive(String word) {
    return Offensive.WORDS.contains(FOLDING.fold(word));
  }

  private static InputStream open(String resource) throws IOException {
    InputStream in = English.class.getResourceAsStream(resource);
    if (in == null) {
      throw new IOException(resource + " is missing from boggle-core; build it with Maven");
    }
    return in;
  }

  private static final class Words {
    static final PrebuiltTrie PREBUILT = load();
    static final TrieDictionary DICTIONARY = new TrieDictionary(PREBUILT.trie(), FOLDING);

    private static PrebuiltTrie load() {
      try (InputStream in = open("english.trie")) {
        return PrebuiltTrie.read(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static final class Offensive {
    static final Set<String> WORDS = load();

    private static Set<String> load() {
      try (InputStream in = open("offensive.txt")) {
        return Set.copyOf(new String(in.readAllBytes(), UTF_8).lines().toList());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
