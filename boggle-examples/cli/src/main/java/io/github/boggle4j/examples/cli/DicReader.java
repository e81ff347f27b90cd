package io.github.boggle4j.examples.cli;

import io.github.boggle4j.examples.cli.hunspell.SpellingDictionary;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.time.Ticker;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a Hunspell dictionary as a list, and keeps the user informed. */
final class DicReader {
  private static final double SLOW_SECONDS = 3;

  /**
   * Warn if more than this fraction of the entries is capitalised: they are probably nouns, not
   * names.
   */
  private static final double CAPITALISED_WARNING_FRACTION = 0.1;

  private final Console console;
  private final Ticker ticker;
  private final boolean advisesAPack;

  DicReader(Console console, Ticker ticker, boolean advisesAPack) {
    this.console = console;
    this.ticker = ticker;
    this.advisesAPack = advisesAPack;
  }

  WrittenEntries read(
      Path file, @Nullable Charset encoding, Folding folding, boolean keepCapitalised)
      throws IOException {
    WrittenEntries words = new WrittenEntries();
    SpellingDictionary.Tally tally;
    double seconds;
    try (StatusLine status = new StatusLine(console, ticker)) {
      tally =
          new SpellingDictionary(file, encoding)
              .expand(
                  folding,
                  keepCapitalised,
                  (word, entry, share) -> {
                    words.accept(word);
                    status.show(share, () -> "expanding " + file.getFileName());
                  });
      seconds = status.seconds();
    }
    if (tally.capitalised() > CAPITALISED_WARNING_FRACTION * tally.entries()) {
      console.tell(
          String.format(
              Locale.ROOT,
              "%s: left out %,d of %,d entries as names; if the language capitalises its nouns, say --keep-capitalised",
              file,
              tally.capitalised(),
              tally.entries()));
    }
    if (advisesAPack && seconds > SLOW_SECONDS) {
      console.tell(
          file
              + " was slow to expand; the pack command makes a file for --language that loads at once");
    }
    return words;
  }
}
