package io.github.boggle4j.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.pack.Pack;
import io.github.boggle4j.words.pack.PackInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The bundled English: about 255,000 words, nearly all from SCOWL, in American, British, Canadian
 * and Australian spelling, without names, possessives or abbreviations. All accents are folded,
 * that of Ñ too.
 *
 * <p>{@code Language.english()} has the same words, with dice. The words are loaded at first use,
 * and shared. All methods are safe for many threads.
 */
public final class English {
  private English() {}

  /** Returns the dictionary. It filters nothing. */
  public static TrieDictionary dictionary() {
    return Words.DICTIONARY;
  }

  /** Returns whether a word, in any case, is one of the 47,000 or so that most people know. */
  public static boolean isCommon(String word) {
    return Words.PACK.isCommon(Words.PACK.folding().fold(word));
  }

  /**
   * Returns whether a word, in any case, is a slur or an obscenity, or an inflection of one. The
   * list joins public ones and a model-labelled review; no such list is complete.
   */
  public static boolean isOffensive(String word) {
    return Offensive.WORDS.contains(Offensive.FOLDING.fold(word));
  }

  static Pack pack() {
    return Words.PACK;
  }

  private static InputStream open(String resource) throws IOException {
    InputStream in = English.class.getResourceAsStream(resource);
    if (in == null) {
      throw new IOException(resource + " is missing from boggle-core; build it with Maven");
    }
    return in;
  }

  private static final class Words {
    static final Pack PACK = load();
    static final TrieDictionary DICTIONARY = new TrieDictionary(PACK.trie(), PACK.folding());

    private static Pack load() {
      try (InputStream in = open("english.pack")) {
        return Pack.read(PackInput.ofResource(in, "english.pack"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Read apart from the pack, so that a game with words of its own need not load the English. */
  private static final class Offensive {
    static final Folding FOLDING = Folding.standard().withoutAccentsExcept("");
    static final Set<String> WORDS = load();

    private static Set<String> load() {
      try (InputStream in = open("offensive.txt")) {
        return new BufferedReader(new InputStreamReader(in, UTF_8))
            .lines()
            .collect(Collectors.toSet());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
