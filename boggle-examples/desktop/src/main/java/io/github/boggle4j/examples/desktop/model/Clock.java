package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The clocks that a player can choose from. */
public enum Clock {
  STANDARD("Standard", "Runs for the length of the round.", UnaryOperator.identity()),
  SPRINT("Sprint", "One minute.", timed(60, ClockRules.standard())),
  EARN(
      "Earn time",
      "30 seconds, and 5 more for each point.",
      timed(30, ClockRules.standard().withTimePerPoint(Duration.ofSeconds(5)))),
  REFILL(
      "Refill",
      "30 seconds. Each word fills the clock again.",
      timed(
          30,
          ClockRules.standard()
              .withTimePerWord(Duration.ofSeconds(30))
              .withCeiling(Duration.ofSeconds(30)))),
  PRECISION(
      "Precision",
      "One minute. A word adds 5 seconds, and a miss costs 10.",
      timed(
          60,
          ClockRules.standard()
              .withTimePerWord(Duration.ofSeconds(5))
              .withPenaltyPerMiss(Duration.ofSeconds(10)))),
  THREE_MISSES(
      "Three misses",
      "No time limit. The third miss ends the round.",
      untimed(ClockRules.standard().withMissLimit(3))),
  THIRTY_GUESSES(
      "Thirty guesses",
      "No time limit. Make 30 guesses count.",
      untimed(ClockRules.standard().withGuessLimit(30))),
  UNTIMED("Untimed", "Play until you choose to finish.", GameMode::withoutTimeLimit);

  private final String label;
  private final String explanation;

  @SuppressWarnings("ImmutableEnumChecker") // These functions have no state.
  private final UnaryOperator<GameMode> change;

  Clock(String label, String explanation, UnaryOperator<GameMode> change) {
    this.label = label;
    this.explanation = explanation;
    this.change = change;
  }

  private static UnaryOperator<GameMode> timed(int seconds, ClockRules rules) {
    return mode -> mode.withTimeLimit(Duration.ofSeconds(seconds)).withClock(rules);
  }

  private static UnaryOperator<GameMode> untimed(ClockRules rules) {
    return mode -> mode.withoutTimeLimit().withClock(rules);
  }

  /** Returns the clock that a mode is played by, unless it is the standard one or has no name. */
  static Optional<Clock> of(GameMode mode) {
    return Stream.of(values())
        .filter(clock -> clock != STANDARD && clock.applyTo(mode).equals(mode))
        .findFirst();
  }

  GameMode applyTo(GameMode mode) {
    return change.apply(mode);
  }

  public String label() {
    return label;
  }

  public String explanation() {
    return explanation;
  }
}
