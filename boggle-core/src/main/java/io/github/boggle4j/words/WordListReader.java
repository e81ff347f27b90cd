package io.github.boggle4j.words;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.text.Folding;
import io.github.boggle4j.text.internal.TextInput;
import io.github.boggle4j.words.list.Entries;
import io.github.boggle4j.words.list.ListScanner;
import io.github.boggle4j.words.list.SkipReason;
import io.github.boggle4j.words.list.Tally;
import io.github.boggle4j.words.trie.SortedWords;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Reads word lists as people keep them.
 *
 * <p>A file may be gzip, in UTF-8, UTF-16 or Latin-1, with any line ends, case and order. It may
 * hold one word a line, with {@code #} comments, and with a count or a definition after each word;
 * one comma-separated string; a JSON array; a spreadsheet's column; or a Hunspell {@code .dic}.
 * Entries that are not one word of letters are skipped, and {@linkplain WordList#report reported}.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class WordListReader {
  private static final WordListReader STANDARD = new WordListReader(Folding.standard(), false);
  private static final long MAX_BYTES = 256L << 20;

  private final Folding folding;
  private final boolean skipCapitalised;

  private WordListReader(Folding folding, boolean skipCapitalised) {
    this.folding = folding;
    this.skipCapitalised = skipCapitalised;
  }

  /** Returns the reader that keeps accents and capitalised entries. */
  public static WordListReader standard() {
    return STANDARD;
  }

  /** Returns a reader that folds in another way. The dictionary made from the list inherits it. */
  public WordListReader withFolding(Folding folding) {
    return new WordListReader(requireNonNull(folding, "folding"), skipCapitalised);
  }

  /**
   * Returns a reader that skips the capitalised entries of a list that also has lower-case ones. In
   * English they are names; in German they are the nouns.
   */
  public WordListReader withoutCapitalised() {
    return new WordListReader(folding, true);
  }

  /**
   * Returns the list of these entries, each read as a line of a plain list.
   *
   * @throws IllegalArgumentException if none is usable, or there are over 10 million
   */
  public WordList of(Collection<String> lines) {
    Entries entries = new Entries(folding, skipCapitalised);
    for (String line : lines) {
      entries.addLine(line);
    }
    return finish(entries, folding);
  }

  /**
   * Reads a file.
   *
   * @throws IOException if it is missing or binary, has no usable word, or is over 10 million words
   *     or 256 MB unpacked; the message names the file and the cause
   */
  public WordList read(Path file) throws IOException {
    try (InputStream in = TextInput.open(file)) {
      return read(in, file.toString());
    }
  }

  /**
   * Reads a stream, as {@link #read(Path)} does. Errors call it by the name. The stream stays open.
   */
  public WordList read(InputStream in, String name) throws IOException {
    TextInput input = new TextInput(in, name, MAX_BYTES);
    Entries entries = new Entries(folding, skipCapitalised);
    try {
      ListScanner.scan(input, name, entries);
      return finish(entries, folding);
    } catch (IllegalArgumentException e) {
      throw new IOException(name + ": " + e.getMessage(), e);
    }
  }

  static WordList finish(Entries entries, Folding folding) {
    SortedWords words = entries.finish();
    List<WordListReport.Skipped> skipped = new ArrayList<>();
    for (Map.Entry<SkipReason, Tally> skip : entries.skipped().entrySet()) {
      skipped.add(
          new WordListReport.Skipped(
              skip.getKey().toString(), skip.getValue().count(), skip.getValue().examples()));
    }
    WordListReport report =
        new WordListReport(words.size(), entries.capitalisedKept(), skipped, entries.notes());
    if (words.isEmpty()) {
      throw new IllegalArgumentException(
          "no usable word" + (report.isClean() ? "" : ": " + report));
    }
    return new WordList(words, folding, report);
  }
}
