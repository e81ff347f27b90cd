package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.game.GameMode;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the New game dialog asks for.
 *
 * @param size the name of a standard mode
 * @param language the id of a language
 * @param seconds the length of a round on the standard clock, or {@link #BY_SIZE}
 * @param minLength the letters of the shortest word, or {@link #BY_SIZE}
 */
public record Choices(
    String size,
    Level level,
    String language,
    Clock clock,
    int seconds,
    int minLength,
    Set<OptionalRule> optionalRules) {
  /** Means that the mode's own time limit or minimum length applies. */
  public static final int BY_SIZE = 0;

  public static final List<Integer> SECONDS = List.of(BY_SIZE, 30, 60, 120, 180, 240, 300, 600);
  public static final List<Integer> MIN_LENGTHS = List.of(BY_SIZE, 3, 4, 5, 6);

  /** The defaults: classic Boggle in English. */
  public static final Choices USUAL =
      new Choices(
          GameMode.CLASSIC.name(), Level.NORMAL, "en", Clock.STANDARD, BY_SIZE, BY_SIZE, Set.of());

  public Choices {
    optionalRules = Set.copyOf(optionalRules);
  }

  public Choices withSize(String other) {
    return new Choices(other, level, language, clock, seconds, minLength, optionalRules);
  }

  public Choices withLevel(Level other) {
    return new Choices(size, other, language, clock, seconds, minLength, optionalRules);
  }

  public Choices withLanguage(String other) {
    return new Choices(size, level, other, clock, seconds, minLength, optionalRules);
  }

  public Choices withClock(Clock other) {
    return new Choices(size, level, language, other, seconds, minLength, optionalRules);
  }

  public Choices withLengths(int otherSeconds, int otherMinLength) {
    return new Choices(size, level, language, clock, otherSeconds, otherMinLength, optionalRules);
  }

  public Choices with(OptionalRule rule, boolean on) {
    Set<OptionalRule> others =
        Stream.of(OptionalRule.values())
            .filter(each -> each == rule ? on : optionalRules.contains(each))
            .collect(Collectors.toSet());
    return new Choices(size, level, language, clock, seconds, minLength, others);
  }

  /** Returns {@code mode} with the chosen time limit, minimum length, clock and optional rules. */
  GameMode applyTo(GameMode mode) {
    GameMode timed = seconds == BY_SIZE ? mode : mode.withTimeLimit(Duration.ofSeconds(seconds));
    GameMode changed = clock.applyTo(minLength == BY_SIZE ? timed : timed.withMinLength(minLength));
    for (OptionalRule rule : optionalRules) {
      changed = rule.applyTo(changed);
    }
    return changed;
  }
}
