package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.puzzle.BoardGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "roll",
    description = "Roll boards, one a line. Each constraint rolls again until it holds.")
final class RollCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--dice",
      paramLabel = "ID",
      description =
          "english-1987, english-1976, big-1979, master, big-2012, super-big, french, italian, spanish-big, or a file of dice (default: the language's 4x4 set).")
  private @Nullable String dice;

  @Option(names = "--seed", paramLabel = "N", description = "Gives the same boards every time.")
  private long seed = ThreadLocalRandom.current().nextLong();

  @Option(names = "--count", paramLabel = "N", description = "How many boards (default: 1).")
  private long count = 1;

  @Option(names = "--words", paramLabel = "MIN-MAX", description = "The number of words.")
  private @Nullable String words;

  @Option(names = "--points", paramLabel = "MIN-MAX", description = "The number of points.")
  private @Nullable String points;

  @Option(
      names = "--common-words",
      paramLabel = "MIN-MAX",
      description = "The number of common words.")
  private @Nullable String commonWords;

  @Option(names = "--long-word", paramLabel = "N", description = "A word of at least N letters.")
  private @Nullable Integer longWord;

  @Option(names = "--no-dead-tile", description = "Every tile is part of some word.")
  private boolean noDeadTile;

  @Option(names = "--with-word", paramLabel = "WORD", description = "This word can be spelled.")
  private List<String> givenWords = new ArrayList<>();

  @Mixin private final SearchOptions options = new SearchOptions();

  RollCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (count < 0) {
      throw new IllegalArgumentException("--count cannot be " + count);
    }
    Notation notation = options.words.notation(console);
    DiceSet set =
        dice == null ? options.words.language().dice(4, 4) : Arguments.dice(dice, notation);
    Iterator<Board> boards = generator(set).boards(seed).iterator();
    for (long printed = 0; printed < count; printed++) {
      if (!boards.hasNext()) {
        throw new IllegalArgumentException(
            "not found: no roll met the constraints; loosen them, or try another seed");
      }
      console.println(notation.format(boards.next()));
    }
    return 0;
  }

  private BoardGenerator generator(DiceSet set) throws IOException {
    GameMode mode = options.rules.adjust(GameMode.CLASSIC.withDice(set));
    BoardGenerator generator = BoardGenerator.of(mode, options.solver(console));
    if (words != null) {
      int[] range = range("--words", words);
      generator = generator.withWordCount(range[0], range[1]);
    }
    if (points != null) {
      int[] range = range("--points", points);
      generator = generator.withPoints(range[0], range[1]);
    }
    if (commonWords != null) {
      int[] range = range("--common-words", commonWords);
      generator =
          generator.withCommonWordCount(
              range[0], range[1], options.words.editedLanguage(console)::isCommon);
    }
    for (String word : givenWords) {
      generator = generator.withWord(Arguments.text(word));
    }
    generator = longWord == null ? generator : generator.withLongWord(longWord);
    return noDeadTile ? generator.withNoDeadTile() : generator;
  }

  private static int[] range(String option, String value) {
    return Arguments.pair(option, value, "-", "100-150");
  }
}
