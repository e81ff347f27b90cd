package io.github.boggle4j.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.WordListReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A word with several right spellings is shown in the one that its finder typed. */
class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "fr, su/re, sûr, sûr",
    "fr, su/re, SÛR, sûr",
    "fr, su/re, su\u0302r, sûr",
    "fr, su/re, sur, sur",
    "fr, su/re, sùr, sur",
    "fr, co/et, cote, cote",
    "fr, co/et, côte, côte",
    "fr, et/es, ete, été",
    "es, pa/ap, papá, papá",
    "es, pa/ap, papa, papa",
    "de, mas/#es, maße, Maße",
    "de, mas/#es, masse, Masse",
    "pt, av/o#, avó, avó",
    "pt, av/o#, avô, avô"
  })
  void inTheVerdictTheStandingsAndASave(String id, String board, String typed, String shown) {
    Challenge challenge = Challenge.of(GameMode.CLASSIC, Board.parse(board), Language.byId(id));
    Match match = Match.start(challenge, SharingRule.CANCEL, List.of("A"));
    assertThat(match.guess("A", typed).spelling()).isEqualTo(shown);
    Match again = SavedMatch.parse(SavedMatch.of(match).toText()).restore(challenge, () -> 0);
    assertThat(again.standings().get(0).words().get(0).spelling()).isEqualTo(shown);
  }

  @Test
  void aTracedWordHasTheUsualSpelling() {
    Challenge challenge = Challenge.of(GameMode.CLASSIC, Board.parse("cote"), Language.byId("fr"));
    Verdict verdict = Round.start(challenge).guess(challenge.board().cells());
    assertThat(verdict.spelling()).isEqualTo("côté");
  }

  @Test
  void aPackAndAnEditKeepEverySpellingInAnyOrder() throws IOException {
    WordListReader reader =
        WordListReader.standard().withFolding(Folding.standard().withoutAccents());
    ByteArrayOutputStream pack = new ByteArrayOutputStream();
    Language.of("xx", reader.of(List.of("cote")))
        .withSpellings(List.of("côté", "Cote", "cote", "côte", "côté"))
        .write(pack);
    Language read = Language.read(new ByteArrayInputStream(pack.toByteArray()), "the pack");
    assertThat(read.withWords(List.of("coté"), List.of()).spellings("COTE"))
        .containsExactly("coté", "côté", "côte", "cote", "Cote");
    assertThat(
            Language.of("xx", reader.of(List.of("sur")))
                .withWords(List.of("sûr"), List.of())
                .spellings("sur"))
        .containsExactly("sûr", "sur");
  }
}
