package io.github.boggle4j.internal.notation;

import io.github.boggle4j.internal.files.TextInput;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Writes single tiles, given as their letters, for boards and dice alike. */
public final class TileText {
  /** The most text read for one board or dice set; the largest board in brackets fits. */
  public static final int MAX_TEXT = 24 << 20;

  private TileText() {}

  /** Reads the text of one board or dice set from a stream, which stays open. */
  public static String readAll(InputStream in, Charset encoding, String name) throws IOException {
    return TextInput.of(in, encoding, name, MAX_TEXT).readAll();
  }

  /** Returns a tile with a capital first letter, unless the folding would read that as another. */
  public static String label(String letters, Folding folding) {
    if (letters.isEmpty()) {
      return "#";
    }
    int first = letters.codePointAt(0);
    // Georgian begins no word with a capital, though TeaVM's toTitleCase gives it one.
    if (first >= 'ა' && first <= 'ჿ') {
      return letters;
    }
    String rest = letters.substring(Character.charCount(first));
    String capital = new String(Character.toChars(Character.toTitleCase(first))) + rest;
    if (folding.fold(capital).equals(letters)) {
      return capital;
    }
    return first == 'i' && folding.fold("İ" + rest).equals(letters) ? "İ" + rest : letters;
  }

  /** Returns a tile's label, in brackets if it is a plain Q or longer than {@code bareLetters}. */
  public static String write(String letters, Folding folding, int bareLetters) {
    String label = label(letters, folding);
    return letters.equals("q") || Letters.count(letters) > bareLetters ? "[" + label + "]" : label;
  }
}
