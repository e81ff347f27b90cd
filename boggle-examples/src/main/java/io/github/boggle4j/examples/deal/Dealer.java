package io.github.boggle4j.examples.deal;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.Difficulty;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.SavedRound;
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
import org.jspecify.annotations.Nullable;

/** Makes games from rolls, dates, share codes and saved rounds. Safe to share between threads. */
public final class Dealer {
  /** Beyond this, tiles are too small to play on. */
  private static final int MAX_SIDE = 16;

  private final Dictionary dictionary;

  /** Null for a bare word list, which is dealt by English's dice and daily boards. */
  private final @Nullable Language language;

  private final UnaryOperator<Challenge> adjustment;
  private final Supplier<LocalDate> today;
  private final Map<List<Object>, BoardGenerator> generators = new ConcurrentHashMap<>();
  private final Map<String, Dealer> others = new ConcurrentHashMap<>();

  /** Creates a dealer that passes every challenge through an adjustment, such as a cap. */
  public Dealer(Language language, UnaryOperator<Challenge> adjustment, Supplier<LocalDate> today) {
    this(language.dictionary(), language, adjustment, today);
  }

  /** Creates a dealer for a word list that comes with no language. */
  public Dealer(
      Dictionary dictionary, UnaryOperator<Challenge> adjustment, Supplier<LocalDate> today) {
    this(
        dictionary,
        dictionary.equals(English.dictionary()) ? Language.english() : null,
        adjustment,
        today);
  }

  private Dealer(
      Dictionary dictionary,
      @Nullable Language language,
      UnaryOperator<Challenge> adjustment,
      Supplier<LocalDate> today) {
    this.dictionary = dictionary;
    this.language = language;
    this.adjustment = adjustment;
    this.today = today;
  }

  /** Levels count common words, which only a language knows. */
  public boolean hasLevels() {
    return language != null;
  }

  /** Returns the level for a player who has chosen none. */
  public Level usualLevel() {
    return hasLevels() ? Level.NORMAL : Level.PLAIN;
  }

  /** Returns a mode as it is dealt: with the language's dice, unless others were chosen. */
  private GameMode asDealt(GameMode mode) {
    boolean standard =
        GameMode.standardModes().stream().map(GameMode::dice).anyMatch(mode.dice()::equals);
    return language != null && standard ? mode.withDiceOf(language) : mode;
  }

  /** Rolls a board. If the dice give none of that level, it is a plain roll, with a warning. */
  public Deal roll(GameMode mode, Level level, long seed) {
    GameMode dealt = asDealt(mode);
    Difficulty difficulty = level.difficulty();
    Optional<Board> chosen =
        difficulty == null || language == null
            ? Optional.empty()
            : generator(dealt, difficulty, language).generate(seed);
    if (chosen.isPresent()) {
      return new Deal(challenge(dealt, chosen.get()), null, level.label(), "");
    }
    String warning =
        difficulty == null ? "" : "No board of that difficulty was found, so this is a plain roll.";
    return new Deal(challenge(dealt, dealt.roll(seed)), null, Level.PLAIN.label(), warning);
  }

  /** A generator is slow to make, and one serves every length of round. */
  private BoardGenerator generator(GameMode mode, Difficulty difficulty, Language language) {
    return generators.computeIfAbsent(
        List.of(mode.withoutTimeLimit(), difficulty), key -> difficulty.generator(mode, language));
  }

  /** Deals today's board. Each set of rules has its own, so pass the mode as it will be played. */
  public Deal daily(GameMode mode) {
    LocalDate date = today.get();
    return daily(
        language == null ? DailyPuzzle.of(date, mode) : DailyPuzzle.of(date, mode, language));
  }

  private Deal daily(DailyPuzzle puzzle) {
    return new Deal(challenge(puzzle.mode(), puzzle.board()), puzzle, puzzle.date().toString(), "");
  }

  /**
   * Deals a board that the player chose. Its score does not compete with those of rolled boards.
   */
  public Deal chosen(GameMode mode, Board board) {
    return new Deal(challenge(asDealt(mode).withName("own-board"), board), null, "", "");
  }

  /**
   * Deals the game of a share code, in the code's language. Its board may be a chosen one, so its
   * score does not compete with those of rolled boards.
   *
   * @throws ParseException if the code is mistyped
   * @throws IllegalArgumentException if its language is neither this dealer's nor a shipped one
   */
  public Deal shared(String text) {
    ShareCode code = ShareCode.parse(text);
    Dealer dealer = speaking(code.languageId());
    Challenge renamed = dealer.unadjusted(code.mode().withName("shared"), code.board());
    OptionalInt cap = code.challenge(dealer.dictionary).maxLength();
    Challenge challenge =
        playable(cap.isPresent() ? renamed.withMaxLength(cap.getAsInt()) : renamed);
    boolean matches =
        dealer.language == null ? code.matches(dealer.dictionary) : code.matches(dealer.language);
    String warning =
        matches
            ? ""
            : "This code was made with another dictionary, or an earlier edition of this one. You can play it, but the words differ, so scores do not compare.";
    return new Deal(challenge, null, "From a code", warning);
  }

  /**
   * Deals the game of a saved round, in the round's language.
   *
   * @throws IllegalArgumentException if that is neither this dealer's nor a shipped one
   */
  public Deal saved(SavedRound saved) {
    return speaking(saved.languageId()).saved(saved.mode().orElseThrow(), saved.board());
  }

  /** A saved round has no date, so a daily one is recognised by its board. */
  public Deal saved(GameMode mode, Board board) {
    return DailyPuzzle.recognise(mode, board, today.get(), languageId())
        .map(this::daily)
        .orElseGet(() -> new Deal(challenge(mode, board), null, "Resumed", ""));
  }

  /**
   * Returns the dealer of a language, with this one's adjustment.
   *
   * @throws IllegalArgumentException if that is neither this dealer's nor a shipped one
   */
  public Dealer speaking(String id) {
    if (id.equals(languageId())) {
      return this;
    }
    if (!Language.ids().contains(id)) {
      throw new IllegalArgumentException(
          "it is in the language \"" + id + "\", so start with --language and that pack's file");
    }
    return others.computeIfAbsent(id, key -> new Dealer(Language.byId(id), adjustment, today));
  }

  private String languageId() {
    return language == null ? "en" : language.id();
  }

  private Challenge challenge(GameMode mode, Board board) {
    return playable(adjustment.apply(unadjusted(mode, board)));
  }

  private Challenge unadjusted(GameMode mode, Board board) {
    return language == null
        ? Challenge.of(mode, board, dictionary)
        : Challenge.of(mode, board, language);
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
