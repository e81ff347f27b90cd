package io.github.boggle4j.game;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.internal.clock.TimeLimits;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.play.Extras;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.internal.seeds.Fingerprint;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.language.internal.PackLanguage;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.PrefixDictionary;
import io.github.boggle4j.words.Solver;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a round: dice, time, minimum length and scorer, and any further rules.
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
  public static final GameMode CLASSIC = new GameMode(new Rules());

  /** The original game's 5×5: four minutes, words of three letters or more. */
  public static final GameMode BIG =
      CLASSIC.withName("big").withDice(DiceSet.BIG_1979).withTimeLimit(Duration.ofMinutes(4));

  /** The boxed 5×5: three minutes, words of four letters or more. */
  public static final GameMode BIG_OFFICIAL =
      CLASSIC.withName("big-official").withDice(DiceSet.BIG_1979).withMinLength(4);

  /**
   * The boxed 6×6: four minutes, words of four letters or more, two points a letter from nine
   * letters on.
   */
  public static final GameMode SUPER_BIG =
      BIG.withName("super-big")
          .withDice(DiceSet.SUPER_BIG)
          .withMinLength(4)
          .withScorer(Scorer.superBig());

  private static final int MAX_NAME_LENGTH = 100;
  private static final String NO_RULES_IN_AN_ID =
      ". An id does not hold the rules of a daily or custom mode: for a daily, store the date and"
          + " the id of its base mode; for a custom mode, store a ShareCode or a SavedRound";

  private final Rules rules;

  /** Changed only while a mode is being made. */
  private static final class Rules {
    String name = "classic";
    DiceSet dice = DiceSet.ENGLISH_1987;
    @Nullable Duration timeLimit = Duration.ofMinutes(3);
    int minLength = 3;
    Scorer scorer = Scorer.official();
    ClockRules clock = ClockRules.standard();
    boolean diagonals = true;
    List<Premium> premiums = List.of();
    int blanks;
    boolean commonWordsOnly;
    @Nullable LocalDate date;

    /** Returns the fields that equals and hashCode use: all but the date. */
    List<?> parts() {
      return Arrays.asList(
          name,
          dice,
          timeLimit,
          minLength,
          scorer,
          clock,
          diagonals,
          premiums,
          blanks,
          commonWordsOnly);
    }
  }

  private GameMode(Rules rules) {
    this.rules = rules;
  }

  private GameMode with(Consumer<Rules> change) {
    Rules copy = new Rules();
    copy.name = rules.name;
    copy.dice = rules.dice;
    copy.timeLimit = rules.timeLimit;
    copy.minLength = rules.minLength;
    copy.scorer = rules.scorer;
    copy.clock = rules.clock;
    copy.diagonals = rules.diagonals;
    copy.premiums = rules.premiums;
    copy.commonWordsOnly = rules.commonWordsOnly;
    copy.blanks = rules.blanks;
    copy.date = rules.date;
    change.accept(copy);
    return new GameMode(copy);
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
      if (mode.name().equals(id)) {
        return mode;
      }
    }
    String hint = id.contains("~") || id.startsWith("daily-") ? NO_RULES_IN_AN_ID : "";
    throw new IllegalArgumentException(
        "unknown mode " + Letters.quote(id) + "; choose from " + standardModes() + hint);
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
    return with(mode -> mode.name = name);
  }

  /** Returns a mode with other dice. */
  public GameMode withDice(DiceSet dice) {
    return with(mode -> mode.dice = requireNonNull(dice, "dice"));
  }

  /**
   * Returns this mode as it is played in a language. The standard modes' dice are replaced by the
   * language's own of the same size. Any other dice are the caller's choice, and are kept.
   *
   * @param language the language to play in; for the bundled English, nothing changes
   * @return a mode whose boards suit the language
   */
  public GameMode withDiceOf(Language language) {
    boolean standard = standardModes().stream().map(GameMode::dice).anyMatch(dice()::equals);
    return standard ? withDice(((PackLanguage) language).diceInPlaceOf(dice())) : this;
  }

  /**
   * Returns a mode with another time limit.
   *
   * @throws IllegalArgumentException if it is zero, negative, or over 100 years
   */
  public GameMode withTimeLimit(Duration limit) {
    return with(mode -> mode.timeLimit = TimeLimits.check(limit));
  }

  /** Returns a mode whose rounds last until they are finished. */
  public GameMode withoutTimeLimit() {
    return with(mode -> mode.timeLimit = null);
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
    return with(mode -> mode.minLength = letters);
  }

  /** Returns a mode with another scorer. */
  public GameMode withScorer(Scorer scorer) {
    return with(mode -> mode.scorer = requireNonNull(scorer, "scorer"));
  }

  /** Returns a mode in which guesses move the clock or end the round. */
  public GameMode withClock(ClockRules clock) {
    return with(mode -> mode.clock = requireNonNull(clock, "clock"));
  }

  /** Returns a mode whose tiles touch by their sides only. */
  public GameMode withoutDiagonals() {
    return with(mode -> mode.diagonals = false);
  }

  /**
   * Returns a mode that lays premiums on the boards that it {@linkplain #roll(long) rolls}.
   *
   * @param premiums the premiums, in any order. Each goes on a tile of its own, for as long as
   *     there are tiles
   * @return a mode with these premiums in place of any others
   */
  public GameMode withPremiums(List<Premium> premiums) {
    List<Premium> sorted = new ArrayList<>(premiums);
    sorted.sort(Comparator.comparing(Premium::toString));
    return with(mode -> mode.premiums = List.copyOf(sorted));
  }

  /**
   * Returns a mode that turns some tiles of each board that it {@linkplain #roll(long) rolls} into
   * blanks, for as long as there are tiles.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public GameMode withBlanks(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("the number of blanks must be at least 0, not " + count);
    }
    return with(mode -> mode.blanks = count);
  }

  /**
   * Returns a mode in which only the common words are to be found, and make the maximum. Any other
   * valid word is a bonus word.
   */
  public GameMode withCommonWordsOnly() {
    return with(mode -> mode.commonWordsOnly = true);
  }

  /**
   * Returns this mode marked with the day of a daily puzzle, which saves and share codes keep. The
   * day is no rule: modes that differ only in it are equal, and share an id and a best score.
   */
  public GameMode withDate(LocalDate date) {
    return with(mode -> mode.date = requireNonNull(date, "date"));
  }

  /** Rolls a board at random, as {@link #roll(long)} does. */
  public Board roll() {
    return roll(ThreadLocalRandom.current().nextLong());
  }

  /**
   * Rolls the dice, and gives the board this mode's blanks, premiums and rule for diagonals.
   *
   * @param seed any number; it gives the same board in every release
   * @return a board to play this mode on
   */
  public Board roll(long seed) {
    return Extras.lay(this, dice().roll(seed), seed);
  }

  /**
   * Returns what identifies this mode in stored data, in every release: a standard mode's name, or
   * else the name and a fingerprint of the rules.
   */
  public String id() {
    return standardModes().contains(this) ? name() : name() + "~" + fingerprint();
  }

  /** Hashes the rules. An optional rule at its default adds no line, so stored ids stay valid. */
  private String fingerprint() {
    String text =
        (dice() + "\n" + rules.timeLimit + "\n" + minLength() + "\n" + ScorerText.of(scorer()))
            + (clock().equals(ClockRules.standard()) ? "" : "\nclock " + clock())
            + (hasDiagonals() ? "" : "\nno diagonals")
            + (premiums().isEmpty() ? "" : "\npremiums " + premiums())
            + (isCommonWordsOnly() ? "\ncommon words only" : "")
            + (blanks() == 0 ? "" : "\nblanks " + blanks());
    return String.format(Locale.ROOT, "%016x", Fingerprint.of(text));
  }

  /** Returns the name. */
  public String name() {
    return rules.name;
  }

  /** Returns the dice. */
  public DiceSet dice() {
    return rules.dice;
  }

  /** Returns the time limit, or nothing if the mode is untimed. */
  public Optional<Duration> timeLimit() {
    return Optional.ofNullable(rules.timeLimit);
  }

  /** Returns the fewest letters that a word may have. */
  public int minLength() {
    return rules.minLength;
  }

  /** Returns the scorer. */
  public Scorer scorer() {
    return rules.scorer;
  }

  /** Returns what guesses do to the clock. */
  public ClockRules clock() {
    return rules.clock;
  }

  /** Returns whether tiles also touch by their corners. */
  public boolean hasDiagonals() {
    return rules.diagonals;
  }

  /** Returns the premiums that are laid on each board. */
  public List<Premium> premiums() {
    return rules.premiums;
  }

  /** Returns how many blanks are laid on each board. */
  public int blanks() {
    return rules.blanks;
  }

  /** Returns whether only the common words are to be found. */
  public boolean isCommonWordsOnly() {
    return rules.commonWordsOnly;
  }

  /** Returns the day that {@link #withDate} gave, as a daily puzzle's mode has one. */
  public Optional<LocalDate> date() {
    return Optional.ofNullable(rules.date);
  }

  /** Returns a solver with this mode's minimum length, scorer and rule for diagonals. */
  public Solver solver(PrefixDictionary dictionary) {
    Solver solver = Solver.of(dictionary).withMinLength(minLength()).withScorer(scorer());
    return hasDiagonals() ? solver : solver.withoutDiagonals();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof GameMode that && rules.parts().equals(that.rules.parts());
  }

  @Override
  public int hashCode() {
    return rules.parts().hashCode();
  }

  /** Returns the {@link #id}. */
  @Override
  public String toString() {
    return id();
  }
}
