package io.github.boggle4j.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.time.Urgency;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MatchTest {
  private static final Challenge CHALLENGE =
      Challenge.of(GameMode.CLASSIC, Board.parse("cats/dohi/gxet"), Language.english())
          .withDictionary(Fixtures.dictionary("cat coats dog shit"));

  private final FakeTicker ticker = new FakeTicker();

  private Match start(SharingRule rule, String... players) {
    return Match.start(CHALLENGE, rule, List.of(players), ticker);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      CANCEL       | ACCEPTED      | [1. A 1, 2. B 0]
      EVERYONE     | ACCEPTED      | [1. A 2, 2. B 1]
      FIRST_FINDER | ACCEPTED      | [1. A 1, 1. B 1]
      COOPERATE    | ALREADY_FOUND | [1. A 2, 1. B 2]
      """)
  void appliesEachRuleToASharedWord(SharingRule rule, Outcome second, String standings) {
    Match match = start(rule, "A", "B");
    match.guess("B", "CAT");
    assertThat(match.guess("A", "cat").outcome()).isEqualTo(second);
    match.guess("A", CHALLENGE.validator().findPath("dog").orElseThrow());
    assertThat(match.standings()).hasToString(standings);
    assertThat(match.words("B")).extracting(ScoredWord::word).containsExactly("cat");
    assertThat(match.missed()).extracting(ScoredWord::word).containsExactly("coats");
    assertThat(match.rule()).isEqualTo(rule);
  }

  @ParameterizedTest
  @CsvSource({"CANCEL, 1 of 4 points", "COOPERATE, 3 of 4 points"})
  void aResultIsThatOfAPlayerOrTheirTeam(SharingRule rule, String result) {
    Match match = start(rule, "A", "B");
    match.guess("B", "cat");
    match.guess("A", "cat");
    match.guess("B", "coats");
    assertThat(match.result("A")).hasToString(result);
    assertThat(match.result("B").missed()).extracting(ScoredWord::word).containsExactly("dog");
    assertThat(match.firstFinder("cat")).contains("B");
    assertThat(match.firstFinder("dog")).isEmpty();
  }

  @Test
  void marksWordsUniqueSharedOrBonus() {
    Match match = start(SharingRule.CANCEL, "A", "B");
    Stream.of("cat", "coats", "shit", "cod").forEach(word -> match.guess("A", word));
    match.guess("B", "cat");
    assertThat(match.standings().get(0).words())
        .extracting(
            PlayedWord::word,
            PlayedWord::points,
            PlayedWord::isShared,
            PlayedWord::counts,
            PlayedWord::isBonus,
            word -> word.path().word())
        .containsExactly(
            tuple("cat", 1, true, false, false, "cat"),
            tuple("coats", 2, false, true, false, "coats"),
            tuple("shit", 1, false, true, true, "shit"));
  }

  @Test
  void tiesShareARankAndTotalsAddUp() {
    Match first = start(SharingRule.EVERYONE, "A", "B", "C");
    first.guess("C", "cat");
    first.guess("B", "dog");
    assertThat(first.standings())
        .extracting(Standing::player, Standing::rank, Standing::score)
        .containsExactly(tuple("B", 1, 1), tuple("C", 1, 1), tuple("A", 3, 0));
    Match second = start(SharingRule.EVERYONE, "C", "D");
    second.guess("C", "coats");
    List<Standing> totals = Standing.totals(List.of(first.standings(), second.standings()));
    assertThat(totals).hasToString("[1. C 3, 2. B 1, 3. A 0, 3. D 0]");
    assertThat(totals.get(0).words()).extracting(PlayedWord::word).containsExactly("cat", "coats");
  }

  @Test
  void aLatecomerHasTheSameDeadline() {
    Match match = start(SharingRule.EVERYONE, "A");
    ticker.passSeconds(170);
    assertThat(match.remaining()).contains(Duration.ofSeconds(10));
    assertThat(match.urgency()).isEqualTo(Urgency.CRITICAL);
    match.join("B");
    assertThat(match.guess("B", "cat").isAccepted()).isTrue();
    ticker.passSeconds(10);
    assertThat(match.players())
        .containsExactly("A", "B")
        .allMatch(player -> match.guess(player, "dog").outcome() == Outcome.OVER);
  }

  @Test
  void anUntimedMatchEndsWhenItIsFinished() {
    Match match =
        Match.start(
            Challenge.of(GameMode.CLASSIC.withoutTimeLimit(), CHALLENGE.board(), Language.english())
                .withDictionary(CHALLENGE.dictionary()),
            SharingRule.CANCEL,
            List.of("A"));
    assertThat(match.isOver()).isFalse();
    match.finish();
    assertThat(match.guess("A", "cat").outcome()).isEqualTo(Outcome.OVER);
  }

  @Test
  void refusesUnknownAndRepeatedPlayers() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> start(SharingRule.CANCEL, "A", "A"))
        .withMessageContaining("already");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> start(SharingRule.CANCEL, "A").guess("Z", "cat"))
        .withMessageContaining("\"Z\"");
  }

  @Test
  void concurrentGuessesGiveEachWordOneFirstFinder() throws Exception {
    Challenge rich =
        Challenge.of(GameMode.CLASSIC, Board.parse("perslatgsineters"), Language.english());
    Match match =
        Match.start(
            rich,
            SharingRule.FIRST_FINDER,
            IntStream.range(0, 8).mapToObj(Integer::toString).toList(),
            ticker);
    List<Long> accepted =
        Fixtures.inParallel(
            8,
            player ->
                rich.words().stream()
                    .filter(word -> match.guess(Integer.toString(player), word.word()).isAccepted())
                    .count());
    assertThat(accepted).containsOnly((long) rich.words().size());
    assertThat(match.standings().stream().mapToInt(Standing::score).sum())
        .isEqualTo(rich.maximum());
  }

  @Test
  void aStruckOutWordSaysSo() {
    Match match = start(SharingRule.CANCEL, "A", "B");
    match.guess("A", "cat");
    match.guess("A", "dog");
    match.guess("B", "cat");
    assertThat(match.standings().get(0).words())
        .map(PlayedWord::toString)
        .containsExactlyInAnyOrder("cat (struck out)", "dog (1)");
  }

  @Test
  void aCrowdThatSharesItsWordsIsRanked() {
    List<String> crowd = IntStream.range(0, 10_000).mapToObj(i -> "player " + i).toList();
    Challenge challenge =
        Challenge.of(GameMode.CLASSIC, Board.parse("cat/dog"), Language.english())
            .withDictionary(Fixtures.dictionary("cat dog"));
    Match match = Match.start(challenge, SharingRule.CANCEL, crowd, new FakeTicker());
    crowd.forEach(player -> match.guess(player, "cat"));
    match.guess("player 77", "dog");
    List<Standing> standings = match.standings();
    assertThat(standings.get(0).player()).isEqualTo("player 77");
    assertThat(standings.subList(1, crowd.size()))
        .allMatch(standing -> standing.rank() == 2 && standing.score() == 0);
  }

  @ParameterizedTest
  @EnumSource(SharingRule.class)
  void recordsTheNextWordAfterRestoringMovesThatWereRefused(SharingRule rule) {
    Round earlier = Round.start(CHALLENGE);
    earlier.guess("tca");
    Verdict refused = earlier.guesses().get(0);
    List<Verdict> moves =
        List.of(
            new Verdict(
                "A",
                0,
                refused.word(),
                refused.word(),
                refused.outcome(),
                0,
                false,
                refused.path()));
    Match match =
        Match.restore(CHALLENGE, rule, List.of("A"), Duration.ofSeconds(9), moves, ticker);
    match.guess("A", "cat");
    assertThat(match.guesses()).extracting(Verdict::word).endsWith("cat");
    assertThat(match.missed()).extracting(ScoredWord::word).containsExactly("coats", "dog");
    assertThat(match.standings()).hasToString("[1. A 1]");
  }

  @Test
  void underClockRulesEachPlayerHasTheirOwnClock() {
    GameMode mode =
        GameMode.CLASSIC.withClock(ClockRules.standard().withTimePerWord(Duration.ofSeconds(5)));
    FakeTicker time = new FakeTicker();
    Match match =
        Match.start(
            Challenge.of(mode, Board.parse("cat/dog"), Language.english())
                .withDictionary(Fixtures.dictionary("cat dog")),
            SharingRule.EVERYONE,
            List.of("A", "B"),
            time);
    match.guess("A", "cat");
    time.passSeconds(182);
    assertThat(List.of(match.isOver("A"), match.isOver("B"), match.isOver()))
        .containsExactly(false, true, false);
    assertThat(match.remaining()).contains(Duration.ofSeconds(3));
  }
}
