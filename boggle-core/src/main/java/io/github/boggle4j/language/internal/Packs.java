package io.github.boggle4j.language.internal;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.pack.Pack;
import io.github.boggle4j.internal.pack.Spellings;
import io.github.boggle4j.internal.trie.Trie;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Makes, checks and edits the pack behind a {@link Language}. */
public final class Packs {
  private Packs() {}

  public static Pack of(String id, WordList words) {
    checkId(id);
    Trie trie = (Trie) TrieDictionary.of(words);
    String q = LetterWeights.suitQu(words.words()) ? Pack.QU : Pack.PLAIN_Q;
    String letters = LetterWeights.count(words.words());
    BitSet common = new BitSet();
    common.set(1, trie.size() + 1);
    return new Pack(id, q, letters, "", "", "", trie, common, Spellings.of(List.of(), trie));
  }

  private static void checkId(String id) {
    if (!id.matches("[a-z0-9_-]{1,32}")) {
      throw new IllegalArgumentException(
          "a language's id is 1 to 32 of the characters a to z, 0 to 9, - and _, not "
              + Letters.quote(id));
    }
  }

  public static Pack read(InputStream in, String name) throws IOException {
    Pack pack = Pack.read(in, name);
    try {
      // These texts are parsed when they are needed, which must not be when they fail.
      checkId(pack.id());
      OwnDice.parse(pack.dice());
      LetterPoints.of(pack);
      LetterWeights.parse(pack.letters()).keySet().forEach(Tile::of);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw Pack.corrupt(name, e);
    }
    return pack;
  }

  public static Pack withCommonWords(Pack pack, Collection<String> words) {
    return pack.withWords(pack.trie(), ranks(words, pack.trie()), pack.spellings());
  }

  public static Pack withHiddenWords(Pack pack, Collection<String> words) {
    return pack.withHidden(
        folded(words, pack.trie())
            .filter(Letters::isWord)
            .distinct()
            .sorted()
            .collect(joining("\n")));
  }

  public static Pack withWords(Pack pack, Collection<String> added, Collection<String> removed) {
    Trie old = pack.trie();
    for (String entry : added) {
      String word = old.folding().fold(Letters.strip(entry));
      if (!word.isEmpty() && (!Letters.isWord(word) || Letters.size(word) > Letters.MAX_WORD)) {
        throw new IllegalArgumentException(
            "a word is 1 to " + Letters.MAX_WORD + " letters, not " + Letters.quote(entry));
      }
    }
    WordList before = old.toWordList();
    List<String> common = new ArrayList<>(added);
    List<String> spellings = new ArrayList<>(added);
    BitSet respelled = ranks(added, old);
    for (String word : before.words()) {
      int rank = old.rank(word);
      if (pack.common().get(rank)) {
        common.add(word);
      }
      List<String> written = pack.spellings().spell(word);
      if (respelled.get(rank) || !written.equals(List.of(word))) {
        spellings.addAll(written);
      }
    }
    Trie trie = (Trie) TrieDictionary.of(before.plus(added).minus(removed));
    return pack.withWords(trie, ranks(common, trie), Spellings.of(spellings, trie));
  }

  private static BitSet ranks(Collection<String> words, Trie trie) {
    BitSet ranks = new BitSet();
    folded(words, trie).forEach(word -> ranks.set(trie.rank(word)));
    ranks.clear(0);
    return ranks;
  }

  private static Stream<String> folded(Collection<String> words, Trie trie) {
    return words.stream().map(word -> trie.folding().fold(Letters.strip(word)));
  }
}
