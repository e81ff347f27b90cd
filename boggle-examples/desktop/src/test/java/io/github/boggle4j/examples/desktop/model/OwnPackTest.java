package io.github.boggle4j.examples.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.HouseRules;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.desktop.storage.OwnPack;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two packs that share an id also share a data folder. */
class OwnPackTest extends GameFixture {
  private static final Board BOARD = Board.parse("cat/dog");

  private OwnPack pack(String name, String... words) throws IOException {
    Language language = Language.of("own", WordList.of(List.of(words)));
    language.write(folder.resolve(name));
    return new OwnPack(folder.resolve(name), language);
  }

  private void start(OwnPack pack, String guess) {
    closeAll();
    Dealer dealer = new Dealer(pack.language(), HouseRules.NONE, () -> Fixtures.TODAY);
    AvailableGames games = new AvailableGames(dealer, GameMode.standardModes(), List.of("own"));
    Deal opening = guess.isEmpty() ? null : dealer.chosen(GameMode.CLASSIC, BOARD);
    open(
        new Setup(
            games,
            kept -> kept.withLanguage("own").withLevel(Level.PLAIN),
            opening,
            saved -> true,
            pack,
            folder,
            false));
    if (opening != null) {
      guess(guess);
    }
  }

  private List<String> resumedBy(OwnPack pack) {
    start(pack, "");
    return game.round().words().stream().map(ScoredWord::word).toList();
  }

  @Test
  void eachResumesOnlyItsOwnRoundThoughTheirWordsAgree() throws IOException {
    OwnPack first = pack("first", "cat", "dog");
    OwnPack second = pack("second", "cat", "dog");
    start(first, "cat");
    assertThat(resumedBy(second)).isEmpty();
    start(second, "dog");
    assertThat(resumedBy(first)).containsExactly("cat");
    assertThat(resumedBy(second)).containsExactly("dog");
  }

  @Test
  void aRoundWithoutANoteGoesToThePackThatHasItsWords() throws IOException {
    OwnPack cats = pack("cats", "cat", "cog");
    start(cats, "cat");
    closeAll();
    Files.delete(folder.resolve("round.pack-path"));
    assertThat(resumedBy(pack("dogs", "dog"))).isEmpty();
    assertThat(resumedBy(cats)).containsExactly("cat");
  }

  @Test
  void theStoredNoteNamesItsPack() throws IOException {
    OwnPack cats = pack("cats", "cat", "cog");
    start(cats, "cat");
    SavedRound saved = SavedRound.of(game.round());
    Path note = store("round-pack-1.txt", "note");
    assertThat(new OwnPack(Path.of("pom.xml"), cats.language()).owns(saved, note)).isTrue();
    assertThat(cats.owns(saved, note)).isFalse();
  }
}
