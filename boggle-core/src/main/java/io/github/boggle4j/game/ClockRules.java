package io.github.boggle4j.game;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.internal.TimeLimits;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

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
 * <p>Immutable and safe to share between threads.
 */
public final class ClockRules {
  private static final String STANDARD_TEXT = "standard";
  private static final ClockRules STANDARD = new ClockRules(new EnumMap<>(Rule.class));

  /** The labels and their order are a stored format. */
  enum Rule {
    PER_WORD("per-word"),
    PER_POINT("per-point"),
    PER_MISS("per-miss"),
    CEILING("ceiling"),
    MISSES("misses"),
    GUESSES("guesses"),
    LAST_WORD("last-word");

    private final String label;

    Rule(String label) {
      this.label = label;
    }

    private boolean isTime() {
      return compareTo(CEILING) <= 0;
    }
  }

  /** The rules that apply, each with its nanoseconds or its count, which is above 0. */
  private final Map<Rule, Long> amounts;

  private ClockRules(Map<Rule, Long> amounts) {
    this.amounts = amounts;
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
    if (entry.equals(Rule.LAST_WORD.label)) {
      return withEndOnLastWord();
    }
    for (Rule rule : Rule.values()) {
      if (rule != Rule.LAST_WORD && entry.startsWith(rule.label + "=")) {
        String amount = entry.substring(rule.label.length() + 1);
        return rule.isTime()
            ? with(rule, Duration.parse(amount))
            : withLimit(rule, Integer.parseInt(amount));
      }
    }
    throw new IllegalArgumentException("unknown clock rule " + Letters.quote(entry));
  }

  /**
   * Returns rules that add time for each accepted word.
   *
   * @throws IllegalArgumentException if the time is negative or over 100 years
   */
  public ClockRules withTimePerWord(Duration time) {
    return with(Rule.PER_WORD, time);
  }

  /**
   * Returns rules that add time for each point of an accepted word.
   *
   * @throws IllegalArgumentException if the time is negative or over 100 years
   */
  public ClockRules withTimePerPoint(Duration time) {
    return with(Rule.PER_POINT, time);
  }

  /**
   * Returns rules that take time away for each miss.
   *
   * @throws IllegalArgumentException if the time is negative or over 100 years
   */
  public ClockRules withPenaltyPerMiss(Duration time) {
    return with(Rule.PER_MISS, time);
  }

  /**
   * Returns rules under which no word raises the time left above a ceiling.
   *
   * @throws IllegalArgumentException if the ceiling is zero, negative or over 100 years
   */
  public ClockRules withCeiling(Duration ceiling) {
    return with(Rule.CEILING, ceiling);
  }

  /**
   * Returns rules that end a round after so many misses.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public ClockRules withMissLimit(int misses) {
    return withLimit(Rule.MISSES, misses);
  }

  /**
   * Returns rules that end a round after so many accepted words and misses together.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public ClockRules withGuessLimit(int guesses) {
    return withLimit(Rule.GUESSES, guesses);
  }

  /** Returns rules that end a round when the last of the challenge's words is found. */
  public ClockRules withEndOnLastWord() {
    return withLimit(Rule.LAST_WORD, 1);
  }

  private ClockRules with(Rule rule, Duration time) {
    boolean tooSmall = time.isNegative() || (rule == Rule.CEILING && time.isZero());
    if (tooSmall || time.compareTo(TimeLimits.LONGEST) > 0) {
      throw new IllegalArgumentException(
          "the clock rule "
              + rule.label
              + " takes a positive time of at most 100 years, not "
              + time);
    }
    return withAmount(rule, time.toNanos());
  }

  private ClockRules withLimit(Rule rule, int count) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "the limit of " + rule.label + " must be at least 1, not " + count);
    }
    return withAmount(rule, count);
  }

  private ClockRules withAmount(Rule rule, long amount) {
    Map<Rule, Long> changed = new EnumMap<>(Rule.class);
    changed.putAll(amounts);
    changed.put(rule, amount);
    changed.remove(rule, 0L);
    return new ClockRules(changed);
  }

  boolean has(Rule rule) {
    return amounts.containsKey(rule);
  }

  /** Returns zero for a rule that does not apply. */
  Duration time(Rule rule) {
    Long nanos = amounts.get(rule);
    return nanos == null ? Duration.ZERO : Duration.ofNanos(nanos);
  }

  /** Returns what is left of a limit, if there is one. */
  OptionalInt left(Rule limit, int used) {
    Long allowed = amounts.get(limit);
    return allowed == null
        ? OptionalInt.empty()
        : OptionalInt.of((int) Math.max(0, allowed - used));
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof ClockRules that && amounts.equals(that.amounts);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns one line that {@link #parse} reads back, in this release and every later one. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ").setEmptyValue(STANDARD_TEXT);
    amounts.forEach(
        (rule, amount) ->
            text.add(
                rule == Rule.LAST_WORD
                    ? rule.label
                    : rule.label + "=" + (rule.isTime() ? time(rule) : amount)));
    return text.toString();
  }
}
