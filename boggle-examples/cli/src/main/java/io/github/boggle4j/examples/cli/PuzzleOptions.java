package io.github.boggle4j.examples.cli;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which words of a puzzle are to be found. */
final class PuzzleOptions {
  @Mixin final WordOptions words = new WordOptions();

  @Mixin final RuleOptions rules = new RuleOptions();

  @Option(
      names = "--common-only",
      description = "Only common words are to be found; the others are a bonus.")
  private boolean commonOnly;

  Language language(Console console) throws IOException {
    return words.asLanguage(console);
  }

  /** Returns the rules. Call it after {@link #language}, which loads the letter values. */
  GameMode mode() {
    GameMode mode =
        rules.adjust(words.adjust(GameMode.CLASSIC)).withScorer(rules.scorer(words::letterValues));
    return commonOnly ? mode.withCommonWordsOnly() : mode;
  }
}
