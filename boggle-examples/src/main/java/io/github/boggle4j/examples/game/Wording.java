package io.github.boggle4j.examples.game;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.deal.Deal;
import io.github.boggle4j.examples.define.Definition;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Hints;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The game's sentences. */
public final class Wording {
  private static final int LONGEST_ECHO = 20;

  private Wording() {}

  public static String verdict(Verdict verdict, GameMode mode) {
    String word = verdict.word().toUpperCase(Locale.ROOT);
    if (word.codePointCount(0, word.length()) > LONGEST_ECHO) {
      word = word.substring(0, word.offsetByCodePoints(0, LONGEST_ECHO)) + "…";
    }
    return switch (verdict.outcome()) {
      case ACCEPTED -> word + " +" + verdict.points() + (verdict.isBonus() ? ", a bonus word" : "");
      case TOO_SHORT -> word + " is too short: words need " + count(mode.minLength(), "letter");
      case NOT_ON_BOARD -> word + " is not on the board";
      case NOT_A_WORD -> word + " is not in the dictionary";
      case ALREADY_FOUND -> "You already found " + word;
      case PAUSED -> "The game is paused";
      case OVER -> "The round is over";
    };
  }

  /** Turns "super-big" into "Super big". */
  public static String name(GameMode mode) {
    String name = mode.name().replace('-', ' ');
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  public static String menuEntry(GameMode mode) {
    return name(mode)
        + ": "
        + mode.dice().rows()
        + "×"
        + mode.dice().columns()
        + ", "
        + mode.timeLimit().map(Wording::clock).orElse("untimed")
        + ", "
        + mode.minLength()
        + "+ letters";
  }

  public static String rules(Deal deal) {
    Board board = deal.challenge().board();
    return (deal.origin().isEmpty() ? "" : deal.origin() + " · ")
        + board.rows()
        + "×"
        + board.columns()
        + " · "
        + deal.challenge().mode().minLength()
        + "+ letters";
  }

  /** Rounds up, so that 0:00 shows only when the time is up. */
  public static String clock(Duration time) {
    long seconds = time.plusNanos(999_999_999).toSeconds();
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  /** Returns the counts by length, in two columns. */
  public static String lengths(Hints hints) {
    StringBuilder text = new StringBuilder();
    int written = 0;
    for (Map.Entry<Integer, Integer> length : hints.byLength().entrySet()) {
      text.append(count(length.getKey(), "letter")).append(": ").append(length.getValue());
      text.append(++written % 2 == 0 ? "\n" : "\t");
    }
    return text.toString().strip();
  }

  public static String points(RoundResult result) {
    return result.score() + " of " + count(result.maximum(), "point");
  }

  public static String words(RoundResult result) {
    int found = result.found().size();
    return found
        + " of "
        + count(found + result.missed().size(), "word")
        + (result.bonus().isEmpty() ? "" : ", and " + count(result.bonusPoints(), "bonus point"));
  }

  public static String definitions(String word, List<Definition> senses) {
    if (senses.isEmpty()) {
      return "There is no definition of this word.";
    }
    return senses.stream()
        .map(
            sense ->
                "("
                    + sense.partOfSpeech()
                    + (sense.baseWord().equals(word) ? "" : ", " + sense.baseWord())
                    + ") "
                    + sense.text())
        .collect(Collectors.joining("\n"));
  }

  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
