package io.github.boggle4j.examples.cli;

import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.Solver;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that solve boards for their points. */
final class SearchOptions {
  @Mixin final WordOptions words = new WordOptions();

  @Option(
      names = "--scorer",
      paramLabel = "NAME",
      description =
          "official (default), super-big, words for one point a word, or letters for the values of English tiles.")
  private String scorer = "official";

  @Option(
      names = "--work-limit",
      paramLabel = "STEPS",
      description = "Where a search that explodes is stopped (default: 20000000).")
  private @Nullable Long workLimit;

  Solver solver(Console console) throws IOException {
    Scorer chosen =
        switch (scorer) {
          case "official" -> Scorer.official();
          case "super-big" -> Scorer.superBig();
          case "words" -> Scorer.onePerWord();
          case "letters" -> Scorer.englishLetters();
          default ->
              throw new IllegalArgumentException(
                  "unknown scorer \""
                      + scorer
                      + "\"; choose from official, super-big, words and letters");
        };
    Solver solver = words.solver(console).withScorer(chosen);
    return workLimit == null ? solver : solver.withWorkLimit(workLimit);
  }
}
