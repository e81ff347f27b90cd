package io.github.boggle4j.examples.game;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.language.Language;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** All that the game keeps in its data folder. */
public final class Saves implements AutoCloseable {
  private static final String SETTINGS_LOST = "Settings are not being kept";

  private final Path folder;
  private final Disk disk;
  private final SettingsFile settings;
  private final UnfinishedRounds rounds;
  private final Map<Path, Scores> scores = new HashMap<>();

  /** Notices may arrive on any thread. */
  public Saves(Path folder, Consumer<String> notices) {
    this.folder = folder;
    this.disk = new Disk(folder, notices);
    this.settings = new SettingsFile(folder.resolve("settings.properties"), notices);
    this.rounds = new UnfinishedRounds(folder, disk);
  }

  Settings settings() {
    return disk.read(SETTINGS_LOST, settings::read, Settings.USUAL);
  }

  void changeSettings(UnaryOperator<Settings> change) {
    disk.write(SETTINGS_LOST, () -> settings.change(change));
  }

  UnfinishedRounds rounds() {
    return rounds;
  }

  /**
   * A mode's id does not name its words, so each shipped language but English has a subfolder. A
   * pack or a word list has been given a data folder of its own.
   */
  Scores scores(Challenge challenge) {
    Path own =
        challenge
            .language()
            .map(Language::id)
            .filter(id -> !id.equals("en") && Language.ids().contains(id))
            .map(id -> folder.resolve("language-" + id))
            .orElse(folder);
    return scores.computeIfAbsent(own, key -> new Scores(key, disk));
  }

  /** Saves the round in play and waits for all writes. Any thread may call it, more than once. */
  @Override
  public void close() {
    rounds.close();
    disk.close();
  }
}
