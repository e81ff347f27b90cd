package io.github.boggle4j.game;

import static io.github.boggle4j.text.internal.Lists.toUnmodifiableList;
import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.score.internal.ScorerText;
import io.github.boggle4j.text.internal.Fingerprint;
import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.time.internal.TimeLimits;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solver;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a round: dice, time, minimum length and scorer, and any twists on them.
 *
 * <pre>{@code
 * GameMode blitz = GameMode.CLASSIC.withName("blitz").withTimeLimit(Duration.ofMinutes(1));
 * Board board = blitz.roll();
 * }</pre>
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
  private final Variant variant;

  /** Worked out when first asked for; threads can only race to store equal strings. */
  private @Nullable String id;

  private GameMode(
      String name,
      DiceSet dice,
      @Nullable Duration timeLimit,
      int minLength,
      Scorer scorer,
      Variant variant) {
    this.name = name;
    this.dice = requireNonNull(dice, "dice");
    this.timeLimit = timeLimit;
    this.minLength = minLength;
    this.scorer = requireNonNull(scorer, "scorer");
    this.variant = variant;
  }

  private static GameMode standard(
      String name, DiceSet dice, int minutes, int minLength, Scorer scorer) {
    return new GameMode(name, dice, Duration.ofMinutes(minutes), minLength, scorer, Variant.NONE);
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
        "unknown mode "
            + Letters.quote(id)
            + "; choose from "
            + standardModes()
            + (id.contains("~") || id.startsWith("daily-")
                ? ". An id does not hold the rules of a daily or custom mode: for a daily, store the date and the id of its base mode;"
                    + " for a custom mode, store a ShareCode or a SavedRound"
                : ""));
  }

  /**
   * Returns a mode with another name. Modes that differ only in a scoring function of your own need
   * different names to get different ids.
   *
   * @throws IllegalArgumentException if the name is blank or over 100 characters
   */
  public GameMode withName(String name) {
    if (name.chars().allMatch(Character::isWhitespace) || name.length() > MAX_NAME_LENGTH) {
      throw new IllegalArgumentException(
          "a mode's name is 1 to " + MAX_NAME_LENGTH + " characters, not " + Letters.quote(name));
    }
    return new GameMode(name, dice, timeLimit, minLength, scorer, variant);
  }

  /** Returns a mode with other dice. */
  public GameMode withDice(DiceSet dice) {
    return new GameMode(name, dice, timeLimit, minLength, scorer, variant);
  }

  /**
   * Returns these rules with a language's dice of the same size. For English that is this mode.
   *
   * @param language the language to play in
   * @return a mode whose boards suit the language
   */
  public GameMode withDiceOf(Language language) {
    return language.id().equals("en") ? this : withDice(language.dice(dice.rows(), dice.columns()));
  }

  /**
   * Returns a mode with another time limit.
   *
   * @throws IllegalArgumentException if it is zero, negative, or over 100 years
   */
  public GameMode withTimeLimit(Duration limit) {
    return new GameMode(name, dice, TimeLimits.check(limit), minLength, scorer, variant);
  }

  /** Returns a mode whose rounds last until they are finished. */
  public GameMode withoutTimeLimit() {
    return new GameMode(name, dice, null, minLength, scorer, variant);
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
    return new GameMode(name, dice, timeLimit, letters, scorer, variant);
  }

  /** Returns a mode with another scorer. */
  public GameMode withScorer(Scorer scorer) {
    return new GameMode(name, dice, timeLimit, minLength, scorer, variant);
  }

  /** Returns a mode in which guesses move the clock or end the round. */
  public GameMode withClock(ClockRules clock) {
    return with(
        new Variant(
            requireNonNull(clock, "clock"), hasDiagonals(), premiums(), isCommonWordsOnly()));
  }

  /** Returns a mode whose tiles touch by their sides only. */
  public GameMode withoutDiagonals() {
    return with(new Variant(clock(), false, premiums(), isCommonWordsOnly()));
  }

  /**
   * Returns a mode that lays premiums on the boards that it {@linkplain #roll(long) rolls}.
   *
   * @param premiums the premiums, in any order. Each goes on a tile of its own, for as long as
   *     there are tiles
   * @return a mode with these premiums in place of any others
   */
  public GameMode withPremiums(List<Premium> premiums) {
    List<Premium> sorted =
        premiums.stream()
            .sorted(Comparator.comparing(Premium::toString))
            .collect(toUnmodifiableList());
    return with(new Variant(clock(), hasDiagonals(), sorted, isCommonWordsOnly()));
  }

  /**
   * Returns a mode in which only the common words are to be found, and make the maximum. Any other
   * valid word is a bonus word.
   */
  public GameMode withCommonWordsOnly() {
    return with(new Variant(clock(), hasDiagonals(), premiums(), true));
  }

  private GameMode with(Variant other) {
    return new GameMode(name, dice, timeLimit, minLength, scorer, other);
  }

  /** Rolls a board at random, as {@link #roll(long)} does. */
  public Board roll() {
    return roll(ThreadLocalRandom.current().nextLong());
  }

  /**
   * Rolls the dice and {@linkplain #lay lays} the board.
   *
   * @param seed any number; it gives the same board in every release
   * @return a board to play this mode on
   */
  public Board roll(long seed) {
    return lay(dice.roll(seed), seed);
  }

  /**
   * Gives a board this mode's premiums and its rule for diagonals. A standard mode changes nothing.
   *
   * @param board the tiles
   * @param seed chooses the premiums' cells, the same in every release
   * @return a board to play this mode on
   */
  public Board lay(Board board, long seed) {
    return variant.lay(board, seed);
  }

  /**
   * Returns what identifies this mode in stored data, in every release: a standard mode's name, or
   * else the name and a fingerprint of the rules.
   */
  public String id() {
    String known = id;
    if (known == null) {
      known = standardModes().contains(this) ? name : name + "~" + fingerprint();
      id = known;
    }
    return known;
  }

  private String fingerprint() {
    String rules =
        dice
            + "\n"
            + timeLimit
            + "\n"
            + minLength
            + "\n"
            + ScorerText.of(scorer).orElse("function")
            + variant.idText();
    return String.format(Locale.ROOT, "%016x", Fingerprint.of(rules));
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

  /** Returns what guesses do to the clock. */
  public ClockRules clock() {
    return variant.clock();
  }

  /** Returns whether tiles also touch by their corners. */
  public boolean hasDiagonals() {
    return variant.diagonals();
  }

  /** Returns the premiums that are laid on each board. */
  public List<Premium> premiums() {
    return variant.premiums();
  }

  /** Returns whether only the common words are to be found. */
  public boolean isCommonWordsOnly() {
    return variant.commonWordsOnly();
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
        && scorer.equals(that.scorer)
        && variant.equals(that.variant);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, dice, timeLimit, minLength, scorer, variant);
  }

  /** Returns the {@link #id}. */
  @Override
  public String toString() {
    return id();
  }
}
