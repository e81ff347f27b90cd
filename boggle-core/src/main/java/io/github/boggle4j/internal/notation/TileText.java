package io.github.boggle4j.internal.notation;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.files.TextInput;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Writes single tiles, for boards and dice alike. */
public final class TileText {
  /** The most text read for one board or dice set; the largest board in brackets fits. */
  public static final int MAX_TEXT = 24 << 20;

  private TileText() {}

  /** Reads the text of one board or dice set from a stream, which stays open. */
  public static String readAll(InputStream in, Charset encoding, String name) throws IOException {
    return TextInput.of(in, encoding, name, MAX_TEXT).readAll();
  }

  /** Returns what a tile shows, without any value. */
  public static String label(Tile tile, Folding folding) {
    return switch (tile.kind()) {
      case BLOCKED -> "#";
      case BLANK -> "?";
      case PLAIN -> capitalise(tile.letters(), folding);
      case PREFIX -> capitalise(tile.letters(), folding) + "-";
      case SUFFIX -> "-" + capitalise(tile.letters(), folding);
      case EITHER ->
          tile.alternatives().stream().map(side -> capitalise(side, folding)).collect(joining("/"));
    };
  }

  /** Returns a tile's value in parentheses, or nothing. */
  public static String value(Tile tile) {
    return tile.value().isPresent() ? "(" + tile.value().getAsInt() + ")" : "";
  }

  /** Makes the first letter a capital, unless the folding would read that as another letter. */
  private static String capitalise(String letters, Folding folding) {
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

  /** Writes a tile and its value. Only a plain tile of up to {@code bareLetters} stands bare. */
  public static String write(Tile tile, Folding folding, int bareLetters) {
    boolean isBare =
        switch (tile.kind()) {
          case BLOCKED, BLANK -> true;
          case PLAIN -> !tile.letters().equals("q") && Letters.count(tile.letters()) <= bareLetters;
          default -> false;
        };
    return (isBare ? label(tile, folding) : "[" + label(tile, folding) + "]") + value(tile);
  }
}
