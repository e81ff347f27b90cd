package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.score.Scorer;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The options that say which tiles touch, and what a word is worth. */
final class RuleOptions {
  @Option(names = "--no-diagonals", description = "Tiles touch by their sides only.")
  private boolean sidesOnly;

  @Option(
      names = "--scorer",
      paramLabel = "NAME",
      description =
          "official (default), super-big, words for one point a word, or letters for the values of the language's tiles.")
  private String scorer = "official";

  boolean hasDiagonals() {
    return !sidesOnly;
  }

  Board adjust(Board board) {
    return sidesOnly ? board.withoutDiagonals() : board;
  }

  GameMode adjust(GameMode mode) {
    return sidesOnly ? mode.withoutDiagonals() : mode;
  }

  /**
   * Returns the chosen scorer. The letter values are lazy, since they are slow to compute for a
   * word list.
   */
  Scorer scorer(Supplier<Scorer> letterValues) {
    return switch (scorer) {
      case "official" -> Scorer.official();
      case "super-big" -> Scorer.superBig();
      case "words" -> Scorer.onePerWord();
      case "letters" -> letterValues.get();
      default ->
          throw new IllegalArgumentException(
              "unknown scorer \""
                  + scorer
                  + "\"; choose from official, super-big, words and letters");
    };
  }
}
