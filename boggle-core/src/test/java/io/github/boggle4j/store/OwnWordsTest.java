package io.github.boggle4j.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.time.Ticker;
import io.github.boggle4j.words.Dictionary;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.TrieDictionary;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A save on words of your own comes back as the same game, or is refused. */
class OwnWordsTest {
  private static final Language ENGLISH = Language.english();
  private static final Board BOARD = Board.parse("cat/dog");
  private static final GameMode COMMON = GameMode.CLASSIC.withCommonWordsOnly();
  private static final Language HOUSE = ENGLISH.withWords(List.of("tago"), List.of("cat"));

  private static Challenge on(Language language) {
    return Challenge.of(COMMON, BOARD, language);
  }

  private static SavedRound saved(Challenge challenge) {
    Round round = Round.start(challenge);
    round.guess("dog");
    return SavedRound.parse(SavedRound.of(round).toText());
  }

  private static Round restore(SavedRound saved, Challenge challenge) {
    return saved.restore(challenge, Ticker.system(), ToneListener.silent());
  }

  private static Language throughAPack(Language language) throws IOException {
    ByteArrayOutputStream pack = new ByteArrayOutputStream();
    language.write(pack);
    return Language.read(new ByteArrayInputStream(pack.toByteArray()), "the pack");
  }

  static List<Arguments> ownWords() throws IOException {
    return List.of(
        Arguments.of(
            "withDictionary", on(ENGLISH).withDictionary(Fixtures.dictionary("cat dog god"))),
        Arguments.of("withDictionary", on(ENGLISH).withDictionary(Set.of("dog")::contains)),
        Arguments.of("withWords", on(HOUSE)),
        Arguments.of("withWords", on(HOUSE.withDice(DiceSet.ITALIAN))),
        Arguments.of("withCommonWords", on(ENGLISH.withCommonWords(List.of("dog", "toga")))),
        Arguments.of("withHiddenWords", on(ENGLISH.withHiddenWords(List.of("god")))),
        Arguments.of("Language.of", on(Fixtures.language("en", "cat dog"))),
        Arguments.of("Language.read", on(throughAPack(HOUSE))));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("ownWords")
  void theShippedWordsAreRefusedByName(String call, Challenge game) {
    SavedRound round = saved(game);
    SavedMatch match =
        SavedMatch.parse(
            SavedMatch.of(Match.start(game, SharingRule.CANCEL, List.of("A"))).toText());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> restore(round, round.challenge(ENGLISH)))
        .withMessageContaining(call);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> match.restore(match.challenge(ENGLISH), Ticker.system()))
        .withMessageContaining(call);
    assertThat(ShareCode.parse(ShareCode.of(game).toString()).matches(ENGLISH)).isFalse();

    Challenge same = round.challenge(game.language()).withDictionary(game.dictionary());
    assertThat(restore(round, same).challenge().words()).isEqualTo(game.words());
    assertThat(restore(round.withAnyWords(), round.challenge(ENGLISH)).score()).isOne();
    assertThat(match.withAnyWords().restore(match.challenge(ENGLISH), Ticker.system()).players())
        .containsExactly("A");
  }

  @Test
  void aChangeThatMissesTheBoardIsNoReasonToRefuse() {
    Challenge game = on(ENGLISH.withHiddenWords(List.of("zebra")));
    assertThat(restore(saved(game), on(ENGLISH)).challenge().words()).isEqualTo(game.words());
    assertThat(ShareCode.of(game).matches(ENGLISH)).isTrue();
  }

  @Test
  void oneOfTwoChangesIsNotEnough() {
    TrieDictionary words = Fixtures.dictionary("cat dog god");
    SavedRound saved = saved(on(ENGLISH.withCommonWords(List.of("dog"))).withDictionary(words));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> restore(saved, on(ENGLISH).withDictionary(words)))
        .withMessageContaining("from withCommonWords;");
  }

  @Test
  void aCorrectedListOrPackStillOpensTheSave() throws IOException {
    assertThat(restore(saved(on(ENGLISH)), on(HOUSE)).challenge().words())
        .isEqualTo(on(HOUSE).words());
    assertThat(saved(on(ENGLISH).withDictionary(English.dictionary())).toText())
        .contains("\nwords\tany\n");

    Language pack = throughAPack(Fixtures.language("xx", "cat dog"));
    Language corrected = throughAPack(Fixtures.language("xx", "dog goat"));
    Round round = restore(saved(on(pack)), on(corrected));
    round.resume();
    assertThat(round.guess("goat").isAccepted()).isTrue();
    assertThat(round.score()).isEqualTo(2);
  }

  @Test
  void aSaveOpensOnAPackOfItsCorrectedWords() throws IOException {
    Language mine = ENGLISH.withWords(List.of("tago"), List.of());
    Language corrected = throughAPack(mine.withWords(List.of(), List.of("cod")));
    assertThat(restore(saved(on(mine)), on(corrected)).challenge().language()).isSameAs(corrected);
  }

  @Test
  void aCodeKeepsTheDiceOfAPackThatHasAShippedId() throws IOException {
    Language pack = throughAPack(ENGLISH.withDice(DiceSet.ENGLISH_1976));
    GameMode mode = GameMode.CLASSIC.withDiceOf(pack);
    ShareCode code =
        ShareCode.parse(ShareCode.of(Challenge.of(mode, mode.roll(1), pack)).toString());
    assertThat(code.challenge(ENGLISH).mode()).isEqualTo(mode).isNotEqualTo(GameMode.CLASSIC);
  }

  @Test
  void theSavedFilterWins() {
    Challenge mine = on(ENGLISH).withHiddenWords("cat"::equals);
    Challenge other = on(ENGLISH).withHiddenWords("dog"::equals);
    assertThat(restore(saved(mine), other).challenge().hiddenWords()).contains(List.of("cat"));
    Challenge unfiltered = restore(saved(on(ENGLISH).withMaxLength(3)), other).challenge();
    assertThat(unfiltered.hiddenWords()).isEmpty();
    assertThat(unfiltered.words()).isEqualTo(on(ENGLISH).withMaxLength(3).words());
  }

  @Test
  void hiddenWordsOverTheCapStayHidden() {
    for (Dictionary words :
        List.<Dictionary>of(English.dictionary(), Set.of("cat", "coat")::contains)) {
      Challenge game =
          on(ENGLISH).withDictionary(words).withHiddenWords("coat"::equals).withMaxLength(3);
      SavedRound saved = saved(game);
      assertThat(
              restore(saved, saved.challenge(ENGLISH).withDictionary(words))
                  .challenge()
                  .isHidden("coat"))
          .isTrue();
      assertThat(ShareCode.parse(ShareCode.of(game).toString()).challenge(ENGLISH).isHidden("coat"))
          .isTrue();
    }
  }

  @Test
  void aCodeSpellsOutDiceThatTheSenderGaveTheLanguage() {
    for (Language shipped : List.of(ENGLISH, Language.byId("fr"))) {
      Language own = shipped.withDice(DiceSet.ENGLISH_1976);
      GameMode mode = GameMode.CLASSIC.withDiceOf(own);
      ShareCode code = ShareCode.parse(ShareCode.of(Challenge.of(mode, BOARD, own)).toString());
      assertThat(code.challenge(shipped).mode().dice()).isEqualTo(DiceSet.ENGLISH_1976);
    }
  }
}
