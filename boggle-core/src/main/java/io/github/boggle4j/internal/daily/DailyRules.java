package io.github.boggle4j.internal.daily;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.pack.ShippedPacks;
import io.github.boggle4j.internal.play.Extras;
import io.github.boggle4j.internal.play.GameSetup;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The daily boards of one mode and language. Players compare boards across releases, so nothing
 * here may change: new rules would be a new version beside these, asked for by name.
 *
 * <p>The seed is the fingerprint of the mode's id, the date and any language but English. An
 * English board is the seed's first roll with a good {@link EnglishMix}. In another language it is
 * the roll with the best {@link Syllables} among the seed's first few hundred. No word is looked
 * up, so a correction of a word list changes no board.
 */
public record DailyRules(GameMode mode, String languageId) {
  /** Limits the search for a good English mix; past it, the seed's first roll is used. */
  private static final int MAX_TILES_ROLLED = 200_000;

  /** How many tiles are rolled to pick a board in other languages: 400 rolls of 4×4. */
  private static final int TILES_RATED = 6_400;

  private static final int DAYS_TO_LOOK_BACK = 366;

  /** Accepts a base mode or its daily mode, and keeps the base mode. */
  public DailyRules {
    mode = DailyName.remove(mode);
  }

  /**
   * Returns the date of the daily puzzle that a game is on. If the mode holds no matching date,
   * tries each day of the year up to {@code latest}.
   */
  public static Optional<LocalDate> dateOf(GameSetup game, LocalDate latest) {
    if (!DailyName.isDaily(game.mode())) {
      return Optional.empty();
    }
    Predicate<LocalDate> hasBoard =
        new DailyRules(game.mode(), game.languageId()).datesOf(game.board());
    Optional<LocalDate> marked = game.mode().date().filter(hasBoard);
    return marked.isPresent()
        ? marked
        : IntStream.rangeClosed(0, DAYS_TO_LOOK_BACK)
            .mapToObj(latest::minusDays)
            .filter(hasBoard)
            .findFirst();
  }

  /** Returns the mode that a day's board is played in. */
  public GameMode modeOn(LocalDate date) {
    return DailyName.add(mode).withDate(date);
  }

  public boolean isEnglish() {
    return languageId.equals(ShippedPacks.ENGLISH);
  }

  public Board board(LocalDate date) {
    long seed = seed(date);
    return Extras.lay(mode, isEnglish() ? firstGoodRoll(seed) : bestRoll(seed), seed);
  }

  /** Returns a test for the dates that have this board. */
  private Predicate<LocalDate> datesOf(Board board) {
    // A poor mix can only be a seed's first roll, so check that before the slow search.
    boolean isFirstRoll = isEnglish() && mode.blanks() == 0 && !EnglishMix.isGood(board);
    return date ->
        (!isFirstRoll || mode.roll(seed(date)).equals(board)) && board(date).equals(board);
  }

  private long seed(LocalDate date) {
    return DailyName.seed(mode, "\n" + date.toEpochDay() + (isEnglish() ? "" : "\n" + languageId));
  }

  private Board firstGoodRoll(long seed) {
    DiceSet dice = mode.dice();
    return dice.rolls(seed)
        .limit(MAX_TILES_ROLLED / dice.dice().size())
        .filter(roll -> EnglishMix.isGood(mode.hasDiagonals() ? roll : roll.withoutDiagonals()))
        .findFirst()
        .orElseGet(() -> dice.roll(seed));
  }

  private Board bestRoll(long seed) {
    Syllables syllables = new Syllables(mode);
    Iterator<Board> rolls = mode.dice().rolls(seed).iterator();
    Board best = rolls.next();
    long bestRating = syllables.rate(best);
    for (int rated = 1; rated < TILES_RATED / mode.dice().dice().size(); rated++) {
      Board roll = rolls.next();
      long rating = syllables.rate(roll);
      if (rating > bestRating) {
        best = roll;
        bestRating = rating;
      }
    }
    return best;
  }
}
