package io.github.boggle4j.examples.deal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.Difficulty;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.English;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes games from rolls, dates, share codes and saved rounds. Safe to share between threads. */
public final class Dealer {
  /** Beyond this, tiles are too small to play on. */
  private static final int MAX_SIDE = 16;

  private final Dictionary dictionary;
  private final UnaryOperator<Challenge> adjustment;
  private final Supplier<LocalDate> today;
  private final Map<List<Object>, BoardGenerator> generators = new ConcurrentHashMap<>();

  /** Creates a dealer that passes every challenge through an adjustment, such as a cap. */
  public Dealer(
      Dictionary dictionary, UnaryOperator<Challenge> adjustment, Supplier<LocalDate> today) {
    this.dictionary = dictionary;
    this.adjustment = adjustment;
    this.today = today;
  }

  /** Levels and definitions exist for the bundled English only. */
  public boolean isEnglish() {
    return dictionary.equals(English.dictionary());
  }

  /** Returns the level for a player who has chosen none. */
  public Level usualLevel() {
    return isEnglish() ? Level.NORMAL : Level.PLAIN;
  }

  /** Rolls a board. If the dice give none of that level, it is a plain roll, with a warning. */
  public Deal roll(GameMode mode, Level level, long seed) {
    Difficulty difficulty = level.difficulty();
    Optional<Board> chosen =
        difficulty == null ? Optional.empty() : generator(mode, difficulty).generate(seed);
    if (chosen.isPresent()) {
      return new Deal(challenge(mode, chosen.get()), null, level.label(), "");
    }
    String warning =
        difficulty == null ? "" : "No board of that difficulty was found, so this is a plain roll.";
    return new Deal(challenge(mode, mode.dice().roll(seed)), null, Level.PLAIN.label(), warning);
  }

  /** A generator is slow to make, and one serves every length of round. */
  private BoardGenerator generator(GameMode mode, Difficulty difficulty) {
    return generators.computeIfAbsent(
        List.of(mode.withoutTimeLimit(), difficulty), key -> difficulty.generator(mode));
  }

  /** Deals today's board. Each set of rules has its own, so pass the mode as it will be played. */
  public Deal daily(GameMode mode) {
    return daily(DailyPuzzle.of(today.get(), mode));
  }

  private Deal daily(DailyPuzzle puzzle) {
    return new Deal(challenge(puzzle.mode(), puzzle.board()), puzzle, puzzle.date().toString(), "");
  }

  /**
   * Deals a board that the player chose. Its score does not compete with those of rolled boards.
   */
  public Deal chosen(GameMode mode, Board board) {
    return new Deal(challenge(mode.withName("own-board"), board), null, "", "");
  }

  /**
   * Deals the game of a share code. Its board may be a chosen one, so its score does not compete
   * with those of rolled boards.
   *
   * @throws ParseException if the code is mistyped
   */
  public Deal shared(String text) {
    ShareCode code = ShareCode.parse(text);
    Challenge renamed = Challenge.of(code.mode().withName("shared"), code.board(), dictionary);
    OptionalInt cap = code.challenge(dictionary).maxLength();
    Challenge challenge =
        playable(cap.isPresent() ? renamed.withMaxLength(cap.getAsInt()) : renamed);
    String warning =
        code.matches(dictionary)
            ? ""
            : "This code was made with another dictionary. You can play it, but the words differ, so scores do not compare.";
    return new Deal(challenge, null, "From a code", warning);
  }

  /** A saved round has no date, so a daily one is recognised by its board. */
  public Deal saved(GameMode mode, Board board) {
    return DailyPuzzle.recognise(mode, board, today.get())
        .map(this::daily)
        .orElseGet(() -> new Deal(challenge(mode, board), null, "Resumed", ""));
  }

  private Challenge challenge(GameMode mode, Board board) {
    return playable(adjustment.apply(Challenge.of(mode, board, dictionary)));
  }

  private static Challenge playable(Challenge challenge) {
    Board board = challenge.board();
    if (Math.max(board.rows(), board.columns()) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "the game takes boards of up to " + MAX_SIDE + " tiles a side");
    }
    // A board that cannot be solved fails here, before it replaces the round in play.
    challenge.words();
    return challenge;
  }
}
