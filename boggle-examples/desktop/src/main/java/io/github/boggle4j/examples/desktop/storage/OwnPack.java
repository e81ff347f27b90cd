package io.github.boggle4j.examples.desktop.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.time.Ticker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The user's language pack that the game runs on. Packs with the same id share a data folder, so a
 * note beside each unfinished round names the pack that it was begun with.
 *
 * @param file the pack's absolute path
 */
public record OwnPack(Path file, Language language) {
  private static final String HEADER = "boggle4j round-pack 1\n";

  void mark(Path note) throws IOException {
    Files.writeString(note, HEADER + file + "\n");
  }

  /**
   * Returns whether a saved round belongs to this pack. If the note is missing or its pack has
   * moved, it does when this pack has the words found so far.
   */
  public boolean owns(SavedRound saved, Path note) throws IOException {
    String text = Files.exists(note) ? new String(Files.readAllBytes(note), UTF_8) : "";
    String noted = text.startsWith(HEADER) ? text.substring(HEADER.length()).strip() : "";
    if (!noted.isEmpty() && new File(noted).exists()) {
      return Files.isSameFile(Path.of(noted), file);
    } else if (!saved.languageId().equals(language.id())) {
      return true;
    }
    Round round =
        saved
            .withAnyWords()
            .restore(saved.challenge(language), Ticker.system(), ToneListener.silent());
    return !round.challenge().words().isEmpty()
        && round.words().stream().map(ScoredWord::word).allMatch(language.dictionary()::contains);
  }
}
