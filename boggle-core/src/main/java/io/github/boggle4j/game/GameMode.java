package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.score.internal.ScorerText;
import io.github.boggle4j.text.internal.Fingerprint;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.internal.TimeLimits;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solver;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a round: dice, time, minimum length and scorer.
 *
 * <p>Change a standard mode with the {@code with} methods to make one of your own. It gets an
 * {@link #id} of its own, so it never shares a best score with a standard mode. Two modes that
 * differ only in a scoring function need different {@linkplain #withName names}.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class GameMode {
  /** 4×4, three minutes, words of three letters or more. */
  public static final GameMode CLASSIC =
      standard("classic", DiceSet.ENGLISH_1987, 3, 3, Scorer.official());

  /** The original game's 5×5: four minutes, words of three letters or more. */
  public static final GameMode BIG = standard("big", DiceSet.BIG_1979, 4, 3, Scorer.official());

  /** The boxed 5×5: three minutes, words of four letters or more. */
  public static final GameMode BIG_OFFICIAL =
      standard("big-official", DiceSet.BIG_1979, 3, 4, Scorer.official());

  /**
   * The boxed 6×6: four minutes, words of four letters or more, two points a letter from nine
   * letters on.
   */
  public static final GameMode SUPER_BIG =
      standard("super-big", DiceSet.SUPER_BIG, 4, 4, Scorer.superBig());

  private static final int MAX_NAME_LENGTH = 100;

  private final String name;
  private final DiceSet dice;
  private final @Nullable Duration timeLimit;
  private final int minLength;
  private final Scorer scorer;

  private GameMode(
      String name, DiceSet dice, @Nullable Duration timeLimit, int minLength, Scorer scorer) {
    this.name = name;
    this.dice = requireNonNull(dice, "dice");
    this.timeLimit = timeLimit;
    this.minLength = minLength;
    this.scorer = requireNonNull(scorer, "scorer");
  }

  private static GameMode standard(
      String name, DiceSet dice, int minutes, int minLength, Scorer scorer) {
    return new GameMode(name, dice, Duration.ofMinutes(minutes), minLength, scorer);
  }

  /** Returns the standard modes. */
  public static List<GameMode> standardModes() {
    return List.of(CLASSIC, BIG, BIG_OFFICIAL, SUPER_BIG);
  }

  /**
   * Returns the standard mode with an id: {@code classic}, {@code big}, {@code big-official} or
   * {@code super-big}.
   *
   * @throws IllegalArgumentException if there is none; the message lists the ids
   */
  public static GameMode byId(String id) {
    for (GameMode mode : standardModes()) {
      if (mode.name.equals(id)) {
        return mode;
      }
    }
    throw new IllegalArgumentException(
        "unknown mode " + Letters.quote(id) + "; choose from " + standardModes());
  }

  /**
   * Returns a mode with another name. Modes that differ only in a scoring function of your own need
   * different names to get different ids.
   *
   * @throws IllegalArgumentException if the name is blank or over 100 characters
   */
  public GameMode withName(String name) {
    if (name.isBlank() || name.length() > MAX_NAME_LENGTH) {
      throw new IllegalArgumentException(
          "a mode's name is 1 to " + MAX_NAME_LENGTH + " characters, not " + Letters.quote(name));
    }
    return new GameMode(name, dice, timeLimit, minLength, scorer);
  }

  /** Returns a mode with other dice. */
  public GameMode withDice(DiceSet dice) {
    return new GameMode(name, dice, timeLimit, minLength, scorer);
  }

  /**
   * Returns a mode with another time limit.
   *
   * @throws IllegalArgumentException if it is zero, negative, or over 100 years
   */
  public GameMode withTimeLimit(Duration limit) {
    return new GameMode(name, dice, TimeLimits.check(limit), minLength, scorer);
  }

  /** Returns a mode whose rounds last until they are finished. */
  public GameMode withoutTimeLimit() {
    return new GameMode(name, dice, null, minLength, scorer);
  }

  /**
   * Returns a mode with another minimum length.
   *
   * @throws IllegalArgumentException unless it is 1 to 128
   */
  public GameMode withMinLength(int letters) {
    if (letters < 1 || letters > Letters.MAX_WORD) {
      throw new IllegalArgumentException(
          "the minimum length is 1 to " + Letters.MAX_WORD + ", not " + letters);
    }
    return new GameMode(name, dice, timeLimit, letters, scorer);
  }

  /** Returns a mode with another scorer. */
  public GameMode withScorer(Scorer scorer) {
    return new GameMode(name, dice, timeLimit, minLength, scorer);
  }

  /**
   * Returns what identifies this mode in stored data, in every release: a standard mode's name, or
   * else the name and a fingerprint of the rules.
   */
  public String id() {
    if (standardModes().contains(this)) {
      return name;
    }
    String rules =
        dice
            + "\n"
            + timeLimit
            + "\n"
            + minLength
            + "\n"
            + ScorerText.of(scorer).orElse("function");
    return name + "~" + HexFormat.of().toHexDigits(Fingerprint.of(rules));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the dice. */
  public DiceSet dice() {
    return dice;
  }

  /** Returns the time limit, or nothing if the mode is untimed. */
  public Optional<Duration> timeLimit() {
    return Optional.ofNullable(timeLimit);
  }

  /** Returns the fewest letters that a word may have. */
  public int minLength() {
    return minLength;
  }

  /** Returns the scorer. */
  public Scorer scorer() {
    return scorer;
  }

  /** Returns a solver with this mode's minimum length and scorer. */
  public Solver solver(PrefixDictionary dictionary) {
    return Solver.of(dictionary).withMinLength(minLength).withScorer(scorer);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof GameMode that
        && name.equals(that.name)
        && dice.equals(that.dice)
        && Objects.equals(timeLimit, that.timeLimit)
        && minLength == that.minLength
        && scorer.equals(that.scorer);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, dice, timeLimit, minLength, scorer);
  }

  /** Returns the {@link #id}. */
  @Override
  public String toString() {
    return id();
  }
}
