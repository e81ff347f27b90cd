package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.score.Scorer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which tiles touch, and what a word is worth. */
final class RuleOptions {
  @Option(names = "--no-diagonals", description = "Tiles touch by their sides only.")
  private boolean sidesOnly;

  @Option(
      names = "--scorer",
      paramLabel = "NAME",
      description =
          "official, super-big, words for one point a word, or letters for the values of English tiles (default: official, or the mode's).")
  private @Nullable String scorer;

  boolean hasDiagonals() {
    return !sidesOnly;
  }

  Board adjust(Board board) {
    return sidesOnly ? board.withoutDiagonals() : board;
  }

  GameMode adjust(GameMode mode) {
    GameMode scored = scorer == null ? mode : mode.withScorer(scorer());
    return sidesOnly ? scored.withoutDiagonals() : scored;
  }

  Scorer scorer() {
    return switch (scorer == null ? "official" : scorer) {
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
  }
}
