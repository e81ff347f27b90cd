package io.github.boggle4j.store;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.internal.clock.TimeLimits;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.internal.platform.Durations;
import io.github.boggle4j.internal.play.GameSetup;
import io.github.boggle4j.internal.play.OwnWords;
import io.github.boggle4j.internal.scoring.BoardScorer;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.text.Folding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one format of saved rounds and saved matches; docs/compatibility.md lists its rows.
 *
 * @param score the points of all accepted words; early saves may lack them
 * @param timeLimits by player; see {@link Match#timeLimits}
 * @param rule null in a round, which has no players either
 */
record SavedGame(
    GameSetup setup,
    OwnWords words,
    Duration elapsed,
    boolean over,
    boolean paused,
    OptionalLong score,
    @Nullable SharingRule rule,
    List<String> players,
    Map<String, Duration> timeLimits,
    List<Verdict> guesses) {
  static final RowText.Format ROUND = new RowText.Format("round", 4);
  static final RowText.Format MATCH = new RowText.Format("match", 3);

  /** The number of setup fields, indexed by how many versions older than the newest a text is. */
  private static final List<Integer> FIELD_COUNTS = List.of(13, 13, 10, 5);

  /** The setup's fields that have a row only when they are set. */
  private static final List<String> OPTIONAL_KEYS =
      GameSetup.KEYS.subList(FIELD_COUNTS.get(0), GameSetup.KEYS.size());

  private static final String UNKNOWN = "unknown";

  static OptionalLong total(List<Verdict> guesses) {
    return OptionalLong.of(guesses.stream().mapToLong(Verdict::points).sum());
  }

  Optional<GameMode> mode() {
    return Optional.of(setup.mode()).filter(mode -> !ScorerText.isFunction(mode.scorer()));
  }

  SavedGame after(Duration away) {
    if (away.isNegative()) {
      throw new IllegalArgumentException("a game cannot be away for " + away);
    }
    return over || paused ? this : with(words, elapsed.plus(away));
  }

  SavedGame with(OwnWords words, Duration elapsed) {
    return new SavedGame(
        setup, words, elapsed, over, paused, score, rule, players, timeLimits, guesses);
  }

  /** Returns a challenge as it was saved, or refuses it as another game. */
  Challenge complete(Challenge given) {
    return words.check(setup.complete(given));
  }

  /**
   * Works the points out from the guesses. That takes a built-in scorer without theme words, and
   * words that are what their tiles show, since the save does not hold the dictionary's folding.
   */
  OptionalLong pointsOfGuesses() {
    BoardScorer scorer = new BoardScorer(setup.mode().scorer(), setup.board(), Folding.standard());
    Set<List<String>> scored = new HashSet<>();
    boolean isKnown = mode().isPresent() && !ScorerText.hasThemeWords(setup.mode().scorer());
    long points = 0;
    for (Verdict guess : guesses) {
      if (guess.isAccepted() && scored.add(List.of(guess.player(), guess.word()))) {
        List<Cell> cells = guess.path().cells();
        if (!isKnown || (scorer.pathMatters && !scorer.spells(guess.word(), cells))) {
          return OptionalLong.empty();
        }
        points += scorer.points(guess.word(), cells);
      }
    }
    return OptionalLong.of(points);
  }

  /** Checks a user's scoring function against the saved score, since the mode's id omits it. */
  void checkPoints(List<Verdict> restored) {
    if (!mode().isPresent() && score.isPresent() && !score.equals(total(restored))) {
      throw new IllegalArgumentException(
          "the game was saved at "
              + Letters.plural(score.getAsLong(), "point")
              + ", but the scorer of mode "
              + setup.mode().name()
              + " gives its words "
              + Letters.plural(total(restored).getAsLong(), "point"));
    }
  }

  String toText() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("mode", setup.mode().id()));
    Iterator<String> fields = setup.fields().iterator();
    GameSetup.KEYS.forEach(key -> rows.add(List.of(key, fields.next())));
    rows.removeIf(row -> OPTIONAL_KEYS.contains(row.get(0)) && row.get(1).equals(GameSetup.NONE));
    rows.add(List.of("board", setup.board().toString()));
    rows.add(List.of("words", words.toString()));
    rows.add(List.of("elapsed", elapsed.toString()));
    rows.add(List.of("over", String.valueOf(over)));
    rows.add(List.of("paused", String.valueOf(paused)));
    rows.add(List.of("score", score.isPresent() ? String.valueOf(score.getAsLong()) : UNKNOWN));
    if (rule != null) {
      rows.add(List.of("rule", rule.name()));
    }
    for (String player : players) {
      Duration limit = timeLimits.get(player);
      rows.add(
          limit == null ? List.of("player", player) : List.of("player", player, limit.toString()));
    }
    rows.add(List.of("guesses", String.valueOf(guesses.size())));
    for (Verdict guess : guesses) {
      List<String> row =
          new ArrayList<>(rule == null ? List.of("guess") : List.of("guess", guess.player()));
      String cells =
          guess.path().stream().map(cell -> cell.row() + "," + cell.column()).collect(joining(" "));
      Collections.addAll(row, guess.time().toString(), guess.outcome().name(), guess.word(), cells);
      if (!guess.spelling().equals(guess.word())) {
        row.add(guess.spelling());
      }
      rows.add(row);
    }
    return RowText.write(rule == null ? ROUND : MATCH, rows);
  }

  static SavedGame read(RowReader rows, RowText.Format format) {
    boolean isMatch = format.equals(MATCH);
    int behind = format.newestVersion() - rows.version();
    GameSetup setup = readSetup(rows, FIELD_COUNTS.get(behind));
    OwnWords words = behind == 0 ? OwnWords.parse(rows.value("words")) : OwnWords.NONE;
    Duration elapsed = time(rows.value("elapsed"));
    boolean over = GameSetup.parseFlag(rows.value("over"));
    boolean paused = behind <= 1 && GameSetup.parseFlag(rows.value("paused"));
    String score = rows.version() > 1 ? rows.value("score") : UNKNOWN;
    OptionalLong points =
        score.equals(UNKNOWN)
            ? OptionalLong.empty()
            : OptionalLong.of(isMatch ? Long.parseLong(score) : Integer.parseInt(score));
    SharingRule rule = isMatch ? SharingRule.valueOf(rows.value("rule")) : null;
    Set<String> players = new LinkedHashSet<>();
    Map<String, Duration> timeLimits = new HashMap<>();
    while (isMatch && rows.hasNext("player")) {
      List<String> fields = rows.fields("player", 2);
      if (!players.add(fields.get(0))) {
        throw new IllegalArgumentException(
            "two players are called " + Letters.quote(fields.get(0)));
      } else if (!fields.get(1).isEmpty()) {
        timeLimits.put(fields.get(0), TimeLimits.check(time(fields.get(1))));
      }
    }
    String count = behind == 0 ? rows.value("guesses") : null;
    List<Verdict> guesses = new ArrayList<>();
    while (rows.hasNext()) {
      Iterator<String> fields = rows.fields("guess", isMatch ? 6 : 5).iterator();
      String player = isMatch ? fields.next() : "";
      if (isMatch && !players.contains(player)) {
        throw new IllegalArgumentException(Letters.quote(player) + " guesses, but is no player");
      }
      guesses.add(readGuess(player, fields, setup.board()));
    }
    if (count != null && Integer.parseInt(count) != guesses.size()) {
      throw new IllegalArgumentException(
          "it has " + guesses.size() + " of its " + count + " guesses");
    }
    SavedGame game =
        new SavedGame(
            setup,
            words,
            elapsed,
            over,
            paused,
            points,
            rule,
            List.copyOf(players),
            timeLimits,
            guesses);
    if (points.isPresent()
        && game.pointsOfGuesses().orElse(points.getAsLong()) != points.getAsLong()) {
      throw new IllegalArgumentException("its guesses do not add up to its score of " + score);
    }
    return game;
  }

  private static GameSetup readSetup(RowReader rows, int fieldCount) {
    String modeId = rows.value("mode");
    List<String> usual = GameSetup.fields(GameMode.CLASSIC, GameSetup.UNKNOWN_CAP);
    // Each row is read only when its turn comes, so that an error has its line.
    Iterator<String> fields =
        IntStream.range(0, usual.size())
            .mapToObj(
                key ->
                    key < fieldCount || rows.hasNext(GameSetup.KEYS.get(key))
                        ? rows.value(GameSetup.KEYS.get(key))
                        : usual.get(key))
            .iterator();
    GameSetup setup = GameSetup.parse(fields, () -> Board.parse(rows.value("board")));
    if (!setup.mode().id().equals(modeId)) {
      throw new IllegalArgumentException(
          "the rules are not those of mode " + Letters.quote(modeId));
    }
    return setup;
  }

  /** Reads a guess with 0 points; they are computed when the game is restored. */
  private static Verdict readGuess(String player, Iterator<String> fields, Board board) {
    long nanos = time(fields.next()).toNanos();
    Outcome outcome = Outcome.valueOf(fields.next());
    String word = fields.next();
    List<Cell> cells =
        Arrays.stream(fields.next().split(" "))
            .filter(cell -> !cell.isEmpty())
            .map(SavedGame::cell)
            .collect(toList());
    String written = fields.next();
    String spelling = written.isEmpty() ? word : written;
    return new Verdict(player, nanos, word, spelling, outcome, 0, false, TilePath.of(board, cells));
  }

  private static Cell cell(String text) {
    String[] sides = text.split(",", -1);
    if (sides.length != 2) {
      throw new IllegalArgumentException(Letters.quote(text) + " is no cell");
    }
    return new Cell(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
  }

  private static Duration time(String text) {
    Duration time = Durations.parse(text);
    if (time.isNegative()) {
      throw new IllegalArgumentException("the time " + time + " is negative");
    }
    return time;
  }
}
