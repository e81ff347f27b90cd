package example;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Pointer;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.match.Standing;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Plays games, and takes them through saves and share codes. */
final class GameSweep {
  private static final int SECONDS = 600;

  private final Transcript out;
  private final Language language;
  private long nanos;
  private final Ticker ticker = () -> nanos;

  GameSweep(Transcript out) {
    this.out = out;
    this.language = out.language;
  }

  void run() {
    saveAtEverySecond();
    for (int trial = 0; trial < 50; trial++) {
      out.add("drag", anyPointer().cellsTo(anyPointer()), anyPointer().isOnTile());
    }
    for (ToneEvent event : ToneEvent.values()) {
      out.add("samples", event, Arrays.hashCode(event.samples().array()));
    }
    for (int trial = 0; trial < 60; trial++) {
      Challenge game = anyChallenge();
      share(game);
      playRound(game);
      playMatch(game);
    }
    for (String name : List.of("classic", "long".repeat(24))) {
      DailyPuzzle daily =
          DailyPuzzle.of(LocalDate.of(2029, 9, 19), GameMode.CLASSIC.withName(name), language);
      Round round = playRound(Challenge.of(daily.mode(), daily.board(), language));
      String undated = SavedRound.of(round).toText().replace("2029-09-19", "none");
      out.add(
          "summary",
          daily.summary(round.result()),
          SavedRound.parse(undated).dailyDate(LocalDate.of(2029, 9, 21)));
    }
    for (String early :
        List.of(
            "144Y40F4HJB0K6J8D4K4HJTQ4ZQFDJ",
            "123Z002CW6N6Y6Q6M7R6T3G3W2H3W2K3GMTZ2M7R64V8735JGX8",
            "22302W1TW2Z2M7R6VZ1HFW04W3J1FY1JE4R",
            "144Y30F4HJB0K6J8D4K4HJ91NWTX1Q")) {
      out.attempt("early code", () -> ShareCode.parse(early).challenge(language));
    }
  }

  private void saveAtEverySecond() {
    GameMode mode = GameMode.CLASSIC.withDiceOf(language).withoutTimeLimit();
    Challenge game = Challenge.of(mode, mode.roll(1), language);
    for (int second = 0; second <= SECONDS; second++) {
      nanos = 0;
      Match match = Match.start(game, SharingRule.EVERYONE, List.of("You"), ticker);
      nanos = second * 1_000_000_000L;
      match.guess("You", out.pick(game.words()).word());
      nanos += out.below(1000) * 1_000_000L;
      SavedMatch saved = SavedMatch.parse(SavedMatch.of(match).toText());
      Match again = saved.restore(game, ticker);
      out.add(
          "second",
          saved,
          again.guesses(),
          again.guesses().get(0).nanos(),
          again.elapsed().toMillis());
    }
  }

  /** Applies each change to a third of the values. */
  private <T> T vary(T start, List<UnaryOperator<T>> changes) {
    T value = start;
    for (UnaryOperator<T> change : changes) {
      value = out.below(3) == 0 ? change.apply(value) : value;
    }
    return value;
  }

  private Pointer anyPointer() {
    return new Pointer(out.below(500) / 100.0 - 1, out.below(500) / 100.0 - 1);
  }

  private Duration anyTime() {
    return Duration.ofMillis(1 + out.below(200_000));
  }

  private Challenge anyChallenge() {
    ClockRules clock =
        vary(
            ClockRules.standard(),
            List.of(
                rules -> rules.withTimePerWord(anyTime()),
                rules -> rules.withTimePerPoint(anyTime()),
                rules -> rules.withPenaltyPerMiss(anyTime()),
                rules -> rules.withCeiling(anyTime()),
                rules -> rules.withMissLimit(1 + out.below(9)),
                rules -> rules.withGuessLimit(9 + out.below(9)),
                ClockRules::withEndOnLastWord));
    GameMode mode =
        vary(
            out.pick(GameMode.standardModes().subList(0, 3)).withDiceOf(language),
            List.of(
                any ->
                    any.withName(out.pick(List.of("Zoë 9", " a\tb\\u0041 ", "\uD800", "🟩\u00A0"))),
                any -> any.withDice(DiceSet.parse("2 3\nAÑ[De-] Th#S [Q]ЖE [E/I](9)I RS[-Es] aϒT")),
                any -> any.withTimeLimit(anyTime()),
                any -> any.withMinLength(1 + out.below(5)),
                any -> any.withScorer(out.pick(WordSweep.scorers(language))),
                any -> any.withClock(clock),
                any -> any.withPremiums(List.of(Premium.values())),
                any -> any.withDate(LocalDate.ofEpochDay(out.below(40_000))),
                any -> any.withBlanks(any.dice().dice().size() <= 16 ? 1 : 0),
                GameMode::withoutDiagonals,
                GameMode::withCommonWordsOnly));
    return vary(
        Challenge.of(mode, mode.roll(out.below(1 << 30)), language),
        List.of(
            any -> any.withMaxLength(3 + out.below(7)),
            any -> any.withHiddenWords(word -> word.startsWith("t")),
            any ->
                any.withRequiredWords(
                    any.words().stream()
                        .limit(2)
                        .map(word -> any.spelling(word.word()))
                        .collect(Collectors.toList())),
            any -> any.withHiddenWords(word -> false)));
  }

  private void share(Challenge game) {
    String text = ShareCode.of(game).toString();
    ShareCode code = ShareCode.parse(text.toLowerCase(Locale.ROOT));
    out.add("code", text, game.mode().id(), code.challenge(language), code.matches(language));
    out.attempt("mistyped code", () -> ShareCode.parse(out.mistype(text, "9o- é")));
  }

  private String anyGuess(Challenge game) {
    nanos += out.below(20_000) * 1_000_003L;
    return game.words().isEmpty() || out.below(4) == 0
        ? " Zé\t9"
        : game.spelling(out.pick(game.words()).word());
  }

  private Round playRound(Challenge game) {
    Round round = Round.start(game, ticker, event -> out.add("tone", event));
    for (int left = out.below(8); left > 0; left--) {
      out.add("traced", round.guess(round.guess(anyGuess(game)).path()));
      round.poll();
    }
    String text = SavedRound.of(round).toText();
    SavedRound saved = SavedRound.parse("\uFEFF" + text.replace("\n", "\r\n")).after(anyTime());
    Round again = saved.restore(saved.challenge(language), ticker, ToneListener.silent());
    out.add(
        "round",
        text,
        saved.score().getAsInt(),
        again.result(),
        again.remaining(),
        again.urgency(),
        again.hints(),
        again.hints().using(new Cell(0, 0)));
    for (int trial = 0; trial < 10; trial++) {
      try {
        out.add("mistyped save", SavedRound.parse(out.mistype(text, "9-\t\n .,x")));
      } catch (ParseException damaged) {
        // Its reason may quote the platform's own message.
        out.add("damaged save", damaged.line());
      }
    }
    return again;
  }

  private void playMatch(Challenge game) {
    Match match =
        Match.start(game, out.pick(List.of(SharingRule.values())), List.of("Zoë", "Bob "), ticker);
    for (int turn = 0; turn < 8; turn++) {
      match.guess(out.pick(match.players()), anyGuess(game));
      if (turn == 2) {
        match.join("late");
      }
    }
    String text = SavedMatch.of(match).toText();
    Match again = SavedMatch.parse(text).restore(game, ticker);
    out.add(
        "match",
        text,
        Standing.totals(List.of(again.standings(), match.standings())),
        again.remaining("late"),
        again.result("Zoë"));
  }
}
