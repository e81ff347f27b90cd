package io.github.boggle4j.internal.pack;

import io.github.boggle4j.board.Tile;
import java.text.Normalizer;

/**
 * The vowels of the Latin, Greek, Cyrillic, Armenian and Georgian alphabets, with any accent. Dice
 * and daily boards depend on this list, so it never changes.
 */
public final class Vowels {
  private static final String BARE =
      "aeiouæøœıəɛɔ" + "αεηιουω" + "аеиоуыэюяієәөүұ" + "աեէըիոօ" + "აეიოუ";

  /** It is written as an accented vowel, but is a consonant. */
  private static final char SHORT_I = 'й';

  private Vowels() {}

  /** Returns whether a tile begins with a vowel. */
  public static boolean begin(Tile tile) {
    if (tile.isBlocked() || tile.letters().charAt(0) == SHORT_I) {
      return false;
    }
    return BARE.indexOf(Normalizer.normalize(tile.letters(), Normalizer.Form.NFD).charAt(0)) >= 0;
  }
}
