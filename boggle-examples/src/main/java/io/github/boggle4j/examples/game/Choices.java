package io.github.boggle4j.examples.game;

import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.game.GameMode;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the New game dialog asks for.
 *
 * @param size the name of a standard mode
 * @param language the id of a language
 */
public record Choices(String size, Level level, String language, Clock clock, Set<Twist> twists) {
  /** The boxed game. */
  public static final Choices USUAL =
      new Choices(GameMode.CLASSIC.name(), Level.NORMAL, "en", Clock.STANDARD, Set.of());

  public Choices {
    twists = Set.copyOf(twists);
  }

  public Choices withSize(String other) {
    return new Choices(other, level, language, clock, twists);
  }

  public Choices withLevel(Level other) {
    return new Choices(size, other, language, clock, twists);
  }

  public Choices withLanguage(String other) {
    return new Choices(size, level, other, clock, twists);
  }

  public Choices withClock(Clock other) {
    return new Choices(size, level, language, other, twists);
  }

  public Choices with(Twist twist, boolean on) {
    Set<Twist> others =
        Stream.of(Twist.values())
            .filter(each -> each == twist ? on : twists.contains(each))
            .collect(Collectors.toSet());
    return new Choices(size, level, language, clock, others);
  }

  /** Returns a size's mode with the chosen clock and twists. */
  GameMode applyTo(GameMode mode) {
    GameMode changed = clock.applyTo(mode);
    for (Twist twist : twists) {
      changed = twist.applyTo(changed);
    }
    return changed;
  }
}
