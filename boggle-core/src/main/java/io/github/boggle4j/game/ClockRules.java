package io.github.boggle4j.game;

import static java.time.Duration.ZERO;

import io.github.boggle4j.internal.clock.TimeLimits;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.platform.Durations;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.List;

/**
 * What guesses do to a round's clock, and what ends the round besides its time limit.
 *
 * <pre>{@code
 * GameMode refill =
 *     GameMode.CLASSIC
 *         .withTimeLimit(Duration.ofSeconds(30))
 *         .withClock(ClockRules.standard().withTimePerWord(Duration.ofSeconds(5)).withMissLimit(3));
 * }</pre>
 *
 * <p>A <em>miss</em> is a guess that is not a word or not on the board. A word that is too short or
 * already found is a slip: it costs nothing, and does not count as a guess. In a mode without a
 * time limit, the rules about time do nothing.
 *
 * @param perWord the time added for each accepted word
 * @param perPoint the time added for each point of an accepted word
 * @param perMiss the time taken away for each miss
 * @param ceiling the time left that no word raises the clock above, or zero for none
 * @param missLimit the misses that end a round, or 0 for any number
 * @param guessLimit the accepted words and misses that together end a round, or 0 for any number
 * @param endsOnLastWord whether a round ends when the last of its words is found
 */
public record ClockRules(
    Duration perWord,
    Duration perPoint,
    Duration perMiss,
    Duration ceiling,
    int missLimit,
    int guessLimit,
    boolean endsOnLastWord) {
  private static final String STANDARD_TEXT = "standard";
  private static final ClockRules STANDARD = new ClockRules(ZERO, ZERO, ZERO, ZERO, 0, 0, false);

  /** Throws {@link IllegalArgumentException} for a negative amount, or a time over 100 years. */
  public ClockRules {
    for (Duration time : List.of(perWord, perPoint, perMiss, ceiling)) {
      if (time.isNegative() || time.compareTo(TimeLimits.LONGEST) > 0) {
        throw new IllegalArgumentException(
            "a clock rule takes a positive time of at most 100 years, not " + time);
      }
    }
    if (missLimit < 0 || guessLimit < 0) {
      throw new IllegalArgumentException("a limit cannot be " + Math.min(missLimit, guessLimit));
    }
  }

  /**
   * Returns the rules of the boxed game: guesses do nothing to the clock, and only it ends a round.
   */
  public static ClockRules standard() {
    return STANDARD;
  }

  /**
   * Reads what {@link #toString} writes.
   *
   * @param text rules such as {@code "per-word=PT5S misses=3"}
   * @return the rules
   * @throws IllegalArgumentException if a rule is unknown or its amount is out of range
   */
  public static ClockRules parse(String text) {
    ClockRules rules = STANDARD;
    for (String entry : text.equals(STANDARD_TEXT) ? new String[0] : text.split(" ", -1)) {
      try {
        rules = rules.withEntry(entry);
      } catch (DateTimeException | NumberFormatException e) {
        throw new IllegalArgumentException(
            "the clock rule " + Letters.quote(entry) + " has no valid amount", e);
      }
    }
    return rules;
  }

  private ClockRules withEntry(String entry) {
    String amount = entry.substring(entry.indexOf('=') + 1);
    return switch (entry.replaceFirst("=.*", "=")) {
      case "per-word=" -> withTimePerWord(Durations.parse(amount));
      case "per-point=" -> withTimePerPoint(Durations.parse(amount));
      case "per-miss=" -> withPenaltyPerMiss(Durations.parse(amount));
      case "ceiling=" -> withCeiling(Durations.parse(amount));
      case "misses=" -> withMissLimit(Integer.parseInt(amount));
      case "guesses=" -> withGuessLimit(Integer.parseInt(amount));
      case "last-word" -> withEndOnLastWord();
      default -> throw new IllegalArgumentException("unknown clock rule " + Letters.quote(entry));
    };
  }

  /**
   * Returns rules that add time for each accepted word.
   *
   * @throws IllegalArgumentException if the time is negative or over 100 years
   */
  public ClockRules withTimePerWord(Duration time) {
    return new ClockRules(time, perPoint, perMiss, ceiling, missLimit, guessLimit, endsOnLastWord);
  }

  /**
   * Returns rules that add time for each point of an accepted word.
   *
   * @throws IllegalArgumentException if the time is negative or over 100 years
   */
  public ClockRules withTimePerPoint(Duration time) {
    return new ClockRules(perWord, time, perMiss, ceiling, missLimit, guessLimit, endsOnLastWord);
  }

  /**
   * Returns rules that take time away for each miss.
   *
   * @throws IllegalArgumentException if the time is negative or over 100 years
   */
  public ClockRules withPenaltyPerMiss(Duration time) {
    return new ClockRules(perWord, perPoint, time, ceiling, missLimit, guessLimit, endsOnLastWord);
  }

  /**
   * Returns rules under which no word raises the time left above a ceiling.
   *
   * @throws IllegalArgumentException if the ceiling is zero, negative or over 100 years
   */
  public ClockRules withCeiling(Duration ceiling) {
    Duration most = TimeLimits.check(ceiling);
    return new ClockRules(perWord, perPoint, perMiss, most, missLimit, guessLimit, endsOnLastWord);
  }

  /**
   * Returns rules that end a round after {@code misses} misses.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public ClockRules withMissLimit(int misses) {
    checkLimit(misses, "misses");
    return new ClockRules(perWord, perPoint, perMiss, ceiling, misses, guessLimit, endsOnLastWord);
  }

  /**
   * Returns rules that end a round after {@code guesses} accepted words and misses together.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public ClockRules withGuessLimit(int guesses) {
    checkLimit(guesses, "guesses");
    return new ClockRules(perWord, perPoint, perMiss, ceiling, missLimit, guesses, endsOnLastWord);
  }

  /** Returns rules that end a round when the last of the challenge's words is found. */
  public ClockRules withEndOnLastWord() {
    return new ClockRules(perWord, perPoint, perMiss, ceiling, missLimit, guessLimit, true);
  }

  private static void checkLimit(int count, String what) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "the limit of " + what + " must be at least 1, not " + count);
    }
  }

  /** Returns one line that {@link #parse} reads back, in this release and every later one. */
  @Override
  public String toString() {
    String text =
        entry("per-word", perWord, ZERO)
            + entry("per-point", perPoint, ZERO)
            + entry("per-miss", perMiss, ZERO)
            + entry("ceiling", ceiling, ZERO)
            + entry("misses", missLimit, 0)
            + entry("guesses", guessLimit, 0)
            + (endsOnLastWord ? " last-word" : "");
    return text.isEmpty() ? STANDARD_TEXT : text.trim();
  }

  private static <T> String entry(String label, T amount, T none) {
    return amount.equals(none) ? "" : " " + label + "=" + amount;
  }
}
