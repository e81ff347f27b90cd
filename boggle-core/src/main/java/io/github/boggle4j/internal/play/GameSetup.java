package io.github.boggle4j.internal.play;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.dice.DiceText;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.pack.ShippedPacks;
import io.github.boggle4j.internal.platform.Durations;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.PrefixDictionary;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All of a challenge but the words. Saves and share codes both store its {@link #fields}, so
 * neither can lose what the other keeps.
 *
 * @param maxLength the cap, {@link #NO_CAP} or {@link #UNKNOWN_CAP}
 * @param hidden the board's words that the game's own filter hides; nothing under the language's
 * @param required the only words to find, as they are written; or none
 */
public record GameSetup(
    GameMode mode,
    String languageId,
    int maxLength,
    Optional<List<String>> hidden,
    List<String> required,
    Board board) {
  public static final int NO_CAP = Integer.MAX_VALUE;

  /** Marks an early save, which takes its cap and filter from the challenge it is restored on. */
  public static final int UNKNOWN_CAP = 0;

  /** Stored formats depend on these names and their order. */
  public static final List<String> KEYS =
      List.of(
          "name",
          "dice",
          "time-limit",
          "min-length",
          "scorer",
          "clock",
          "diagonals",
          "premiums",
          "common-words-only",
          "language",
          "max-length",
          "hidden",
          "date",
          "blanks",
          "required");

  public static final String NONE = "none";
  private static final String UNKNOWN = "unknown";
  private static final String BY_LANGUAGE = "language";
  private static final String ONLY = "only";

  public static GameSetup of(Challenge challenge) {
    return new GameSetup(
        challenge.mode(),
        challenge.language().id(),
        challenge.maxLength().orElse(NO_CAP),
        challenge.hiddenWords(),
        challenge.requiredWords(),
        challenge.board());
  }

  /** Returns the text of each of the {@link #KEYS}. */
  public List<String> fields() {
    return fields(mode, languageId, maxLength, hidden, required);
  }

  /** Returns the fields of a plain English game, for a format to fill its gaps from. */
  public static List<String> fields(GameMode mode, int maxLength) {
    return fields(mode, ShippedPacks.ENGLISH, maxLength, Optional.empty(), List.of());
  }

  private static List<String> fields(
      GameMode mode,
      String languageId,
      int maxLength,
      Optional<List<String>> hidden,
      List<String> required) {
    return List.of(
        mode.name(),
        DiceText.stored(mode.dice()),
        mode.timeLimit().map(Duration::toString).orElse(NONE),
        String.valueOf(mode.minLength()),
        ScorerText.of(mode.scorer()),
        mode.clock().toString(),
        String.valueOf(mode.hasDiagonals()),
        mode.premiums().isEmpty()
            ? NONE
            : mode.premiums().stream().map(Premium::toString).collect(joining(" ")),
        String.valueOf(mode.isCommonWordsOnly()),
        languageId,
        maxLength == NO_CAP ? NONE : maxLength == UNKNOWN_CAP ? UNKNOWN : String.valueOf(maxLength),
        hidden.map(words -> (ONLY + " " + String.join(" ", words)).trim()).orElse(BY_LANGUAGE),
        mode.date().map(LocalDate::toString).orElse(NONE),
        mode.blanks() == 0 ? NONE : String.valueOf(mode.blanks()),
        required.isEmpty() ? NONE : ONLY + " " + String.join(" ", required));
  }

  /** Asks for each of the {@link #fields} in turn, and then for the board. */
  public static GameSetup parse(Iterator<String> fields, Supplier<Board> board) {
    GameMode mode = parseMode(fields);
    String languageId = fields.next();
    int maxLength = parseCap(fields.next());
    List<String> hidden = List.of(fields.next().trim().split(" ", -1));
    if (!hidden.equals(List.of(BY_LANGUAGE)) && !hidden.get(0).equals(ONLY)) {
      throw new IllegalArgumentException("unknown filter " + Letters.quote(hidden.get(0)));
    }
    mode = unlessNone(fields.next()).map(LocalDate::parse).map(mode::withDate).orElse(mode);
    mode = mode.withBlanks(unlessNone(fields.next()).map(Integer::parseInt).orElse(0));
    List<String> required = List.of(fields.next().trim().split(" ", -1));
    if (!required.equals(List.of(NONE)) && !required.get(0).equals(ONLY)) {
      throw new IllegalArgumentException(
          "unknown required words " + Letters.quote(required.get(0)));
    }
    return new GameSetup(
        mode,
        languageId,
        maxLength,
        hidden.get(0).equals(ONLY)
            ? Optional.of(hidden.subList(1, hidden.size()))
            : Optional.empty(),
        required.subList(1, required.size()),
        board.get());
  }

  private static GameMode parseMode(Iterator<String> fields) {
    GameMode mode =
        GameMode.CLASSIC.withName(fields.next()).withDice(DiceText.parseStored(fields.next()));
    mode =
        unlessNone(fields.next())
            .map(Durations::parse)
            .map(mode::withTimeLimit)
            .orElseGet(mode::withoutTimeLimit);
    mode =
        mode.withMinLength(Integer.parseInt(fields.next()))
            .withScorer(ScorerText.parse(fields.next()))
            .withClock(ClockRules.parse(fields.next()));
    mode = parseFlag(fields.next()) ? mode : mode.withoutDiagonals();
    String[] premiums =
        unlessNone(fields.next()).map(text -> text.split(" ", -1)).orElse(new String[0]);
    mode = mode.withPremiums(Arrays.stream(premiums).map(Premium::of).collect(toList()));
    return parseFlag(fields.next()) ? mode.withCommonWordsOnly() : mode;
  }

  private static int parseCap(String text) {
    return text.equals(UNKNOWN)
        ? UNKNOWN_CAP
        : unlessNone(text).map(cap -> checkCap(Integer.parseInt(cap))).orElse(NO_CAP);
  }

  /** Returns a cap that was read, or refuses it. */
  public static int checkCap(int letters) {
    if (letters < 1) {
      throw new IllegalArgumentException("a cap of " + letters);
    }
    return letters;
  }

  /** Reads "true" or "false", and refuses all else. */
  public static boolean parseFlag(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new IllegalArgumentException(Letters.quote(text) + " is not true or false");
    }
    return text.equals("true");
  }

  private static Optional<String> unlessNone(String text) {
    return text.equals(NONE) ? Optional.empty() : Optional.of(text);
  }

  public GameSetup withMode(GameMode other) {
    return new GameSetup(other, languageId, maxLength, hidden, required, board);
  }

  /** Returns this game in its language. */
  public Challenge challenge(Language language) {
    if (ScorerText.isFunction(mode.scorer())) {
      throw new IllegalArgumentException(
          "mode "
              + mode.name()
              + " scores by a function, which text cannot hold; build its challenge yourself");
    }
    Challenge plain = Challenge.of(mode, board, language);
    // Required words may need the folding of a dictionary of the user's, and then wait for a
    // restore.
    boolean fit = required.stream().allMatch(word -> plain.validator().findPath(word).isPresent());
    return (fit ? this : new GameSetup(mode, languageId, maxLength, hidden, List.of(), board))
        .complete(plain);
  }

  /**
   * Checks that a challenge is this game, and gives it the date, cap, filter and required words.
   */
  public Challenge complete(Challenge given) {
    if (!given.language().id().equals(languageId)) {
      throw new IllegalArgumentException(
          "the game is in the language "
              + Letters.quote(languageId)
              + ", not in "
              + Letters.quote(given.language().id()));
    }
    if (!given.mode().id().equals(mode.id()) || !given.board().equals(board)) {
      throw new IllegalArgumentException(
          "the game was saved in mode "
              + mode
              + " on board "
              + Letters.quote(board.toString())
              + ", not in mode "
              + given.mode()
              + " on "
              + Letters.quote(given.board().toString()));
    }
    Challenge dated =
        mode.date().equals(given.mode().date()) || !mode.date().isPresent()
            ? given
            : given.withMode(given.mode().withDate(mode.date().get()));
    return maxLength == UNKNOWN_CAP ? dated : withFilter(withRequired(withCap(dated)));
  }

  private Challenge withCap(Challenge given) {
    // A dictionary that cannot prune needs its cap.
    boolean keepsItsCap =
        maxLength == given.maxLength().orElse(NO_CAP)
            || (maxLength == NO_CAP && !(given.dictionary() instanceof PrefixDictionary));
    return keepsItsCap ? given : given.withMaxLength(maxLength);
  }

  private Challenge withRequired(Challenge given) {
    return given.requiredWords().equals(required) ? given : given.withRequiredWords(required);
  }

  private Challenge withFilter(Challenge given) {
    if (given.hiddenWords().equals(hidden)) {
      return given;
    }
    return hidden.isPresent()
        ? given.withHiddenWords(new HashSet<>(hidden.get())::contains)
        : withCap(
            Challenge.of(given.mode(), board, given.language())
                .withDictionary(given.dictionary())
                .withRequiredWords(required));
  }
}
