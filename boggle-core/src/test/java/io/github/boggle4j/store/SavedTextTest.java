package io.github.boggle4j.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.words.TrieDictionary;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedTextTest {
  private static final TrieDictionary WORDS = Fixtures.dictionary("cat dog");
  private static final String ROUND_1 = Fixtures.resource("stored/round-1.txt");
  private static final String ROUND_2 = Fixtures.resource("stored/round-2.txt");
  private static final String MATCH_1 = Fixtures.resource("stored/match-1.txt");

  private final FakeTicker ticker = new FakeTicker();

  @Test
  void opensARoundOfVersionOneWhole() {
    SavedRound saved = SavedRound.parse(ROUND_1);
    Round round = saved.restore(saved.challenge(Language.english()), ticker, ToneListener.silent());
    assertThat(guessRows(SavedRound.of(round).toText())).hasSize(4).isEqualTo(guessRows(ROUND_1));
    assertThat(round.elapsed()).hasSeconds(6);
    assertThat(saved.score()).hasValue(1);
  }

  private static List<String> guessRows(String text) {
    return text.lines().filter(line -> line.startsWith("guess\t")).toList();
  }

  @Test
  void anEarlySaveTakesTheCapOfItsChallengeEvenAfterItIsRewritten() {
    SavedRound saved = SavedRound.parse(SavedRound.parse(ROUND_1).toText());
    Challenge capped = saved.challenge(Language.english()).withMaxLength(4);
    assertThat(saved.restore(capped, ticker, ToneListener.silent()).challenge().maxLength())
        .hasValue(4);
  }

  @Test
  void opensTheVersionsOfRelease2Whole() {
    String roundText = Fixtures.resource("stored/round-3.txt");
    SavedRound saved = SavedRound.parse(roundText);
    Round round =
        saved.restore(saved.challenge(Language.byId("fr")), ticker, ToneListener.silent());
    assertThat(SavedRound.of(round).toText().lines())
        .containsSubsequence(roundText.lines().skip(1).toList());
    assertThat(round.challenge().maxLength()).hasValue(5);
    assertThat(saved.dailyDate(LocalDate.EPOCH)).contains(LocalDate.of(2027, 1, 1));

    String matchText = Fixtures.resource("stored/match-2.txt");
    SavedMatch match = SavedMatch.parse(matchText);
    assertThat(
            SavedMatch.of(match.restore(match.challenge(Language.english()), ticker))
                .toText()
                .lines())
        .containsSubsequence(matchText.lines().skip(1).toList());
  }

  @Test
  void readsAndWritesTheNewestVersionsAlike() {
    Language own = Language.english().withHiddenWords(List.of("god"));
    String roundText = Fixtures.resource("stored/round-4.txt");
    SavedRound saved = SavedRound.parse(roundText);
    SavedRound again =
        SavedRound.of(saved.restore(saved.challenge(own), ticker, ToneListener.silent()));
    assertThat(again.toText()).isEqualTo(roundText);
    assertThat(again)
        .isEqualTo(saved)
        .hasSameHashCodeAs(saved)
        .isNotEqualTo(saved.withAnyWords())
        .hasToString("classic in en on C A T / D O G after PT19S");

    String matchText = Fixtures.resource("stored/match-3.txt");
    SavedMatch match = SavedMatch.parse(matchText);
    Match restored = match.restore(match.challenge(Language.english()), ticker);
    assertThat(SavedMatch.of(restored).toText()).isEqualTo(matchText);
    assertThat(SavedMatch.of(restored))
        .isEqualTo(match)
        .isNotEqualTo(match.after(Duration.ofSeconds(1)));
    assertThat(restored.remaining("Bob")).contains(Duration.ofSeconds(110));
  }

  @ParameterizedTest
  @CsvSource({
    "round-2.txt, ACCEPTED, do not add up",
    "round-3.txt, ACCEPTED, do not add up",
    "match-2.txt, ACCEPTED, do not add up",
    "round-4.txt, NOT_ON_BOARD, 1 of its 2 guesses",
    "match-3.txt, ACCEPTED, 1 of its 2 guesses"
  })
  void aSaveThatHasLostAGuessIsDamaged(String sample, String outcome, String cause) {
    String text =
        Fixtures.resource("stored/" + sample).replaceFirst("guess\t.*" + outcome + ".*\n", "");
    Function<String, ?> parser = sample.startsWith("round") ? SavedRound::parse : SavedMatch::parse;
    assertThatExceptionOfType(ParseException.class)
        .isThrownBy(() -> parser.apply(text))
        .withMessageContainingAll("damaged", cause);
  }

  @Test
  void opensARoundOfVersionTwoWholeEvenWithAnotherDictionary() {
    SavedRound saved = SavedRound.parse(ROUND_2);
    assertThat(saved.toText().lines()).containsSubsequence(ROUND_2.lines().skip(1).toList());
    assertThat(saved.languageId()).isEqualTo("xx");
    assertThat(saved.score()).hasValue(24);
    Challenge challenge =
        Challenge.of(saved.mode().orElseThrow(), saved.board(), Fixtures.language("xx", "dog"));
    Round round = saved.restore(challenge, ticker, ToneListener.silent());
    assertThat(round.score()).isEqualTo(24);
    assertThat(round.missesLeft()).hasValue(2);
    assertThat(round.remaining()).contains(Duration.ofMinutes(3).plusSeconds(5 - 2 - 3));
  }

  @Test
  void opensAMatchOfVersionOneWholeEvenWithAnotherDictionary() {
    SavedMatch saved = SavedMatch.parse(MATCH_1);
    assertThat(saved.toText().lines()).containsSubsequence(MATCH_1.lines().skip(1).toList());
    Match match =
        saved.restore(
            Challenge.of(GameMode.CLASSIC, saved.board(), Language.english())
                .withDictionary(Fixtures.dictionary("god")),
            ticker);
    assertThat(match.rule()).isEqualTo(SharingRule.FIRST_FINDER);
    assertThat(match.standings())
        .map(standing -> standing.player() + " " + standing.score())
        .containsExactly("Zoë\t2 2", "Ann 0", "Bob 0");
    ticker.passSeconds(1);
    assertThat(match.elapsed()).isEqualTo(Duration.ofMillis(5500));
  }

  @Test
  void aFinishedMatchStaysFinished() {
    Challenge challenge =
        Challenge.of(GameMode.CLASSIC, Board.parse("cat/dog"), Language.english())
            .withDictionary(WORDS);
    Match match = Match.start(challenge, SharingRule.CANCEL, List.of("Ann"), ticker);
    ticker.passSeconds(4);
    match.finish();
    Match restored =
        SavedMatch.parse(SavedMatch.of(match).toText())
            .after(Duration.ofDays(1))
            .restore(challenge, ticker);
    assertThat(restored.guess("Ann", "cat").outcome()).isEqualTo(Outcome.OVER);
    assertThat(restored.elapsed()).hasSeconds(4);
  }

  @Test
  void aSavedDailyKnowsItsDate() {
    LocalDate date = LocalDate.of(2026, 3, 1);
    DailyPuzzle daily = DailyPuzzle.of(date, GameMode.BIG, Language.english());
    String text =
        SavedRound.of(
                Round.start(
                    Challenge.of(daily.mode(), daily.board(), Language.english())
                        .withDictionary(WORDS)))
            .toText();
    assertThat(SavedRound.parse(text).dailyDate(date.plusDays(40))).contains(date);
    assertThat(SavedRound.parse(ROUND_1).dailyDate(date)).isEmpty();
  }

  @Test
  void textThatAnEditorOrADatabaseTidiedReadsTheSame() {
    for (UnaryOperator<String> tidy :
        List.<UnaryOperator<String>>of(
            text -> text.replaceAll("(?m)[ \t]+$", ""),
            text -> "\uFEFF" + text.replace("\n", "\r\n"),
            String::strip)) {
      assertThat(SavedRound.parse(tidy.apply(ROUND_1)).toText())
          .isEqualTo(SavedRound.parse(ROUND_1).toText());
      assertThat(SavedRound.parse(tidy.apply(ROUND_2)).toText())
          .isEqualTo(SavedRound.parse(ROUND_2).toText());
      assertThat(SavedMatch.parse(tidy.apply(MATCH_1)).toText())
          .isEqualTo(SavedMatch.parse(MATCH_1).toText());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "round 2, round 5, newer release",
    "round 2, match 1, holds something else",
    "boggle4j, hello, this is no saved round",
    "'\nend', '', cut short",
    "misses=3, misses=4, the rules are not those of mode",
    "score\t24, score\tlots, lots"
  })
  void aDamagedOrNewerRoundIsRefusedWithItsCause(String good, String bad, String cause) {
    assertThatExceptionOfType(ParseException.class)
        .isThrownBy(() -> SavedRound.parse(ROUND_2.replace(good, bad)))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "match 1, match 4, newer release",
    "'\nend', '', cut short",
    "player\tBob, player\tAnn, two players are called",
    "guess\tAnn, guess\tEve, is no player",
    "FIRST_FINDER, LAST_FINDER, LAST_FINDER",
    "'0,1 0,2', '0,2 0,1', not a legal path"
  })
  void aDamagedOrNewerMatchIsRefusedWithItsCause(String good, String bad, String cause) {
    assertThatExceptionOfType(ParseException.class)
        .isThrownBy(() -> SavedMatch.parse(MATCH_1.replace(good, bad)))
        .withMessageContaining(cause);
  }
}
