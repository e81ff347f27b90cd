package io.github.boggle4j.examples.desktop.storage;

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
  private final Map<String, Scores> scores = new HashMap<>();

  /** Opens the folder. {@code notices} may be called on any thread. */
  public Saves(Path folder, Consumer<String> notices) {
    this.folder = folder;
    this.disk = new Disk(folder, notices);
    this.settings = new SettingsFile(folder.resolve("settings.properties"), notices);
    this.rounds = new UnfinishedRounds(folder, disk);
  }

  public Settings settings() {
    return disk.read(SETTINGS_LOST, settings::read, Settings.USUAL);
  }

  public void changeSettings(UnaryOperator<Settings> change) {
    disk.write(SETTINGS_LOST, () -> settings.change(change));
  }

  public UnfinishedRounds rounds() {
    return rounds;
  }

  /**
   * Returns the scores for a challenge's language. Each shipped language but English has a
   * subfolder; a pack or a word list already has its own data folder.
   */
  public Scores scores(Challenge challenge) {
    Language language = challenge.language();
    boolean apart = !language.id().equals("en") && Language.ids().contains(language.id());
    Path own = apart ? folder.resolve("language-" + language.id()) : folder;
    return scores.computeIfAbsent(language.id(), id -> new Scores(own, language, disk));
  }

  /** Saves the round in play and waits for all writes. Any thread may call it, more than once. */
  @Override
  public void close() {
    rounds.close();
    disk.close();
  }
}
