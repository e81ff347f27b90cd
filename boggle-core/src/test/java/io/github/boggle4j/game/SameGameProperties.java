package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.internal.scoring.ScorerText;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Any challenge comes back from a save and from a code as the same game, or is refused. */
class SameGameProperties {
  private static final Language OWN = Fixtures.language("own", "cat dog tea eat ten net жаба añо");

  private static final Language HOUSE =
      Language.english()
          .withWords(List.of("aet", "Tne", "ito"), List.of("ate", "toe", "net", "tie", "its"));

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Applies each change to a third of the values. */
  private static <T> T vary(T start, Random random, List<UnaryOperator<T>> changes) {
    T value = start;
    for (UnaryOperator<T> change : changes) {
      value = random.nextInt(3) == 0 ? change.apply(value) : value;
    }
    return value;
  }

  private static GameMode anyMode(Language language, Random random) {
    List<Scorer> scorers =
        List.of(
            Scorer.superBig(),
            Scorer.onePerWord(),
            Scorer.englishLetters(),
            Scorer.letterValues(Map.of()),
            Scorer.letterValues(Map.of("ñ", 8, "e", -1, "q̃", 2)),
            Scorer.byLength(List.of(0, -1, 7)),
            String::length);
    List<DiceSet> dice =
        List.of(
            DiceSet.ENGLISH_1987,
            DiceSet.SPANISH_BIG,
            DiceSet.parse("1 3\nA Th# [Q]ЖE"),
            DiceSet.parse("2 1\nA E"));
    ClockRules clock =
        vary(
            ClockRules.standard(),
            random,
            List.of(
                rules -> rules.withTimePerWord(Duration.ofMillis(1500)),
                rules -> rules.withTimePerPoint(Duration.ofNanos(1)),
                rules -> rules.withPenaltyPerMiss(Duration.ofSeconds(40)),
                rules -> rules.withCeiling(Duration.ofMinutes(1)),
                rules -> rules.withMissLimit(2),
                rules -> rules.withGuessLimit(4),
                ClockRules::withEndOnLastWord));
    return vary(
        pick(random, GameMode.standardModes()),
        random,
        List.of(
            mode ->
                mode.withName(
                    pick(
                        random,
                        List.of("none", "shared", "daily-x", " a\tb\\u0041 ", "\uD800", "end"))),
            mode -> mode.withDice(pick(random, dice)),
            mode -> mode.withDiceOf(language),
            mode -> mode.withTimeLimit(Duration.ofMillis(1 + random.nextInt(500_000))),
            GameMode::withoutTimeLimit,
            mode -> mode.withMinLength(1 + random.nextInt(5)),
            mode -> mode.withScorer(pick(random, scorers)),
            mode -> mode.withScorer(mode.scorer().plusByLength(List.of(0, 0, random.nextInt(9)))),
            mode -> mode.withClock(clock),
            GameMode::withoutDiagonals,
            mode -> mode.withPremiums(List.of(Premium.values()).subList(random.nextInt(4), 4)),
            GameMode::withCommonWordsOnly,
            mode ->
                DailyPuzzle.of(LocalDate.ofEpochDay(random.nextInt(30_000)), mode, language)
                    .mode()));
  }

  private static Challenge anyChallenge(Random random) {
    Language language =
        vary(
            pick(
                random,
                List.of(Language.english(), Language.byId("fr"), Language.byId("es"), OWN, HOUSE)),
            random,
            List.of(
                any -> any.withCommonWords(List.of("tea", "eat", "ten", "sea", "les")),
                any -> any.withHiddenWords(List.of("tea", "set", "one", "teen", "son")),
                any -> any.withDice(DiceSet.ENGLISH_1976)));
    GameMode mode = anyMode(language, random);
    Board board =
        vary(
            mode.roll(random.nextLong()),
            random,
            List.of(
                any -> DiceSet.BIG_2012.roll(random.nextLong()),
                Board::withoutDiagonals,
                any ->
                    any.withTile(new Cell(0, 0), Tile.of("ing"))
                        .withPremiums(Map.of(new Cell(0, 0), Premium.TRIPLE_LETTER))));
    return vary(
        Challenge.of(mode, board, language),
        random,
        List.of(
            game -> game.withMaxLength(pick(random, List.of(1, 4, 6, 127, 128, 500))),
            game ->
                game.withHiddenWords(
                    pick(
                        random,
                        List.<Predicate<String>>of(word -> false, word -> word.startsWith("t")))),
            game -> game.withMode(anyMode(language, random)),
            game -> game.withMode(GameMode.CLASSIC.withoutDiagonals()).withMode(game.mode()),
            game -> game.withDictionary(OWN.dictionary()),
            game ->
                game.withRequiredWords(
                    game.words().stream()
                        .limit(2)
                        .map(word -> game.spelling(word.word()))
                        .toList())));
  }

  private static List<Object> parts(Challenge game) {
    return List.of(
        game.mode(),
        game.mode().id(),
        game.mode().date(),
        game.board(),
        game.language().id(),
        game.maxLength(),
        // Which of its paths a word has may depend on the dictionary.
        game.words().toString(),
        game.bonusWords(),
        game.hiddenWords(),
        game.maximum());
  }

  private static boolean scoresByFunction(Challenge game) {
    return ScorerText.isFunction(game.mode().scorer());
  }

  /** Rebuilds what the guide leaves to the caller: the words, and any scoring function. */
  private static Challenge asTheGuideShows(Challenge game, Optional<GameMode> mode, Board board) {
    assertThat(mode.isEmpty()).isEqualTo(scoresByFunction(game));
    return Challenge.of(mode.orElse(game.mode()), board, game.language())
        .withDictionary(game.dictionary());
  }

  private static void play(
      Challenge game, Random random, FakeTicker ticker, Consumer<String> guess) {
    for (int left = random.nextInt(7); left > 0; left--) {
      ticker.passSeconds(random.nextInt(20));
      guess.accept(
          game.words().isEmpty() || random.nextInt(3) == 0
              ? "zzzzz"
              : pick(random, game.words()).word());
    }
  }

  @Property(seed = "1", tries = 400)
  void fromACode(@ForAll long seed) {
    Challenge game = anyChallenge(new Random(seed));
    Fixtures.cover("carried", !scoresByFunction(game), 80);
    if (scoresByFunction(game)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ShareCode.of(game))
          .withMessageContaining("scoring function");
      return;
    }
    ShareCode code = ShareCode.parse(ShareCode.of(game).toString());
    Challenge received = code.challenge(game.language()).withDictionary(game.dictionary());
    assertThat(parts(received)).isEqualTo(parts(game));
    assertThat(code.matches(received)).isTrue();
  }

  @Property(seed = "1", tries = 400)
  void onTheShippedWordsItIsTheSameGameOrRefused(@ForAll long seed) {
    Random random = new Random(seed);
    Challenge game = anyChallenge(random);
    Assume.that(!scoresByFunction(game) && Language.ids().contains(game.language().id()));
    Language shipped = Language.byId(game.language().id());
    SavedRound saved = SavedRound.parse(SavedRound.of(Round.start(game)).toText());
    boolean isSame = parts(saved.challenge(shipped)).equals(parts(game));
    Fixtures.cover("the same", isSame, 20);
    Fixtures.cover("another", !isSame, 20);

    assertThat(ShareCode.parse(ShareCode.of(game).toString()).matches(shipped)).isEqualTo(isSame);
    Challenge given =
        vary(
            saved.challenge(shipped),
            random,
            List.of(any -> any.withMaxLength(5), any -> any.withHiddenWords(word -> true)));
    Supplier<Round> restore = () -> saved.restore(given, Ticker.system(), ToneListener.silent());
    if (isSame) {
      assertThat(parts(restore.get().challenge())).isEqualTo(parts(game));
    } else {
      assertThatIllegalArgumentException()
          .isThrownBy(restore::get)
          .withMessageContaining("other words");
    }
  }

  @Property(seed = "1", tries = 400)
  void fromASavedRound(@ForAll long seed) {
    Random random = new Random(seed);
    FakeTicker ticker = new FakeTicker();
    Challenge game = anyChallenge(random);
    Round round = Round.start(game, ticker, ToneListener.silent());
    play(game, random, ticker, round::guess);
    pick(random, List.<Runnable>of(round::pause, round::finish, round::poll)).run();
    SavedRound saved =
        SavedRound.parse(SavedRound.of(round).toText()).after(Duration.ofSeconds(50));
    ticker.passSeconds(50);

    Round again =
        saved.restore(
            asTheGuideShows(game, saved.mode(), saved.board()), ticker, ToneListener.silent());
    assertThat(parts(again.challenge())).isEqualTo(parts(game));
    assertThat(
            List.of(
                again.guesses(), again.score(), again.elapsed(), again.remaining(), again.isOver()))
        .isEqualTo(
            List.of(
                round.guesses(),
                round.score(),
                round.elapsed(),
                round.remaining(),
                round.isOver()));
  }

  @Property(seed = "1", tries = 400)
  void fromASavedMatch(@ForAll long seed) {
    Random random = new Random(seed);
    FakeTicker ticker = new FakeTicker();
    Challenge game = anyChallenge(random);
    List<String> players = List.of("A", "", "B\t ");
    Match match = Match.start(game, pick(random, List.of(SharingRule.values())), players, ticker);
    play(game, random, ticker, word -> match.guess(pick(random, players), word));
    match.join("late");
    play(game, random, ticker, word -> match.guess(pick(random, match.players()), word));
    SavedMatch saved =
        SavedMatch.parse(SavedMatch.of(match).toText()).after(Duration.ofSeconds(50));
    ticker.passSeconds(50);

    Match again = saved.restore(asTheGuideShows(game, saved.mode(), saved.board()), ticker);
    assertThat(parts(again.challenge())).isEqualTo(parts(game));
    assertThat(
            List.of(
                again.guesses(),
                again.standings(),
                again.elapsed(),
                again.remaining("A"),
                again.remaining("late"),
                again.isOver()))
        .isEqualTo(
            List.of(
                match.guesses(),
                match.standings(),
                match.elapsed(),
                match.remaining("A"),
                match.remaining("late"),
                match.isOver()));
  }
}
