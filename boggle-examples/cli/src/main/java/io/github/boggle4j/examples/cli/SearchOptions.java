package io.github.boggle4j.examples.cli;

import io.github.boggle4j.words.Solver;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that solve boards for their points. */
final class SearchOptions {
  @Mixin final WordOptions words = new WordOptions();

  @Mixin final RuleOptions rules = new RuleOptions();

  @Option(
      names = "--work-limit",
      paramLabel = "STEPS",
      description = "Where a search that explodes is stopped (default: 20000000).")
  private @Nullable Long workLimit;

  Solver solver(Console console) throws IOException {
    Solver solver = words.solver(console).withScorer(rules.scorer(words::letterValues));
    return workLimit == null ? solver : solver.withWorkLimit(workLimit);
  }
}
