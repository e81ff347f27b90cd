package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.definitions.Definition;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Hints;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.RoundResult;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.DailyPuzzle;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's sentences. */
public final class Wording {
  private static final int LONGEST_ECHO = 20;

  private Wording() {}

  /** Returns the message for a guess. For an offensive word it gives only the points. */
  public static String verdict(Verdict verdict, Challenge challenge) {
    if (verdict.isAccepted() && challenge.isHidden(verdict.word())) {
      return "Counted: " + count(verdict.points(), "point");
    }
    GameMode mode = challenge.mode();
    String word = verdict.spelling().toUpperCase(Locale.ROOT);
    if (word.codePointCount(0, word.length()) > LONGEST_ECHO) {
      word = word.substring(0, word.offsetByCodePoints(0, LONGEST_ECHO)) + "…";
    }
    return switch (verdict.outcome()) {
      case ACCEPTED -> word + " +" + verdict.points() + (verdict.isBonus() ? ", a bonus word" : "");
      case TOO_SHORT -> word + " is too short: words need " + count(mode.minLength(), "letter");
      case NOT_ON_BOARD -> word + " is not on the board" + costOfMiss(mode);
      case NOT_A_WORD -> word + " is not in the dictionary" + costOfMiss(mode);
      case ALREADY_FOUND -> "You already found " + word;
      case PAUSED -> "The game is paused";
      case OVER -> "The round is over";
    };
  }

  private static String costOfMiss(GameMode mode) {
    long seconds = mode.timeLimit().isPresent() ? mode.clock().perMiss().toSeconds() : 0;
    return seconds == 0 ? "" : ": −" + count((int) seconds, "second");
  }

  /** Turns "super-big" into "Super big". */
  public static String name(String modeName) {
    String name = modeName.replace('-', ' ');
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  /** Turns "fr" into "French". A pack's id may name no language, and then stays as it is. */
  public static String language(String id) {
    return Language.ids().contains(id)
        ? Locale.forLanguageTag(id).getDisplayLanguage(Locale.ENGLISH)
        : id;
  }

  public static String menuEntry(GameMode mode) {
    return name(mode.name())
        + ": "
        + size(mode.dice().rows(), mode.dice().columns())
        + ", "
        + timeLimit(mode)
        + ", "
        + minLength(mode);
  }

  /** Says where the board came from, and how it is played. */
  public static String description(Attempt attempt) {
    Deal deal = attempt.deal();
    Challenge challenge = deal.challenge();
    String language = challenge.language().id();
    return list(
        Stream.of(
            attempt.isReplay() ? "Replay" : "",
            deal.origin(),
            language.equals("en") ? "" : language(language),
            size(challenge.board().rows(), challenge.board().columns()),
            minLength(challenge.mode()),
            Clock.of(challenge.mode()).map(Clock::label).orElse(""),
            optionalRules(challenge.mode())));
  }

  static String rules(GameMode mode) {
    return list(
        Stream.of(
            size(mode.dice().rows(), mode.dice().columns()),
            Clock.of(mode).map(Clock::label).orElse(timeLimit(mode)),
            minLength(mode),
            optionalRules(mode)));
  }

  private static String optionalRules(GameMode mode) {
    return list(
        Stream.of(OptionalRule.values()).filter(rule -> rule.isIn(mode)).map(OptionalRule::label));
  }

  private static String list(Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }

  private static String size(int rows, int columns) {
    return rows + "×" + columns;
  }

  private static String timeLimit(GameMode mode) {
    return mode.timeLimit().map(Wording::clock).orElse("untimed");
  }

  private static String minLength(GameMode mode) {
    return mode.minLength() + "+ letters";
  }

  /** Returns what to know before the clock starts. */
  public static String briefing(Attempt attempt) {
    return attempt.isReplay()
        ? "You have seen this board before, so it sets no best score."
        : Clock.of(attempt.deal().challenge().mode()).map(Clock::explanation).orElse(" ");
  }

  /** Returns what is left of a limit on misses or guesses, if the round has one. */
  public static Optional<String> triesLeft(Round round) {
    return Stream.concat(
            round.missesLeft().stream().mapToObj(left -> "Misses left: " + left),
            round.guessesLeft().stream().mapToObj(left -> "Guesses left: " + left))
        .findFirst();
  }

  /** Says why a round is over. */
  public static String ending(Attempt attempt) {
    Round round = attempt.round();
    if (attempt.hasFoundAll()) {
      return "All found!";
    }
    if (round.remaining().filter(Duration::isZero).isPresent()) {
      return "Time's up";
    }
    if (round.missesLeft().orElse(1) == 0) {
      return "No misses left";
    }
    return round.guessesLeft().orElse(1) == 0 ? "No guesses left" : "Finished";
  }

  /** Formats a time as m:ss. It rounds up, so that 0:00 shows only when the time is up. */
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

  /**
   * Returns "12 of 80 points". The maximum excludes bonus points, so {@link #words} reports those.
   */
  public static String points(RoundResult result) {
    return (result.score() - result.bonusPoints()) + " of " + count(result.maximum(), "point");
  }

  public static String words(RoundResult result) {
    int found = result.found().size();
    return found + " of " + count(found + result.missed().size(), "word") + bonus(result);
  }

  private static String bonus(RoundResult result) {
    return result.bonus().isEmpty() ? "" : ", and " + count(result.bonusPoints(), "bonus point");
  }

  /**
   * Returns the question to ask before a round is abandoned. Its word count matches the Found tab.
   */
  public static String abandonQuestion(RoundResult result) {
    return "You have found %s%s. End this round, and start another?"
        .formatted(count(result.found().size(), "word"), bonus(result));
  }

  /** Returns a daily's result for the clipboard, with a replay marked in its first line. */
  public static String summary(DailyPuzzle daily, Attempt attempt) {
    String summary = daily.summary(attempt.round().result());
    return attempt.isReplay() ? summary.replaceFirst("\n", ", replay\n") : summary;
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
