package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.BestScores;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One language's best scores and played boards. If the file fails, scores last for this run. */
public final class Scores {
  private static final String SCORES_LOST = "Best scores are not being kept";

  private final Language language;
  private final Disk disk;
  private final BestScores best;
  private final PlayedBoards played;
  private final Map<String, Integer> bestOfThisRun = new HashMap<>();

  Scores(Path folder, Language language, Disk disk) {
    this.language = language;
    this.disk = disk;
    this.best = BestScores.inFile(folder.resolve("best-scores.txt"), disk::tell);
    this.played = new PlayedBoards(folder.resolve("played-boards.txt"), disk);
  }

  /** Returns the best scores by the ids of their modes. */
  public Map<String, Integer> all() {
    Map<String, Integer> all =
        new HashMap<>(disk.read(SCORES_LOST, () -> best.all(language), Map.of()));
    bestOfThisRun.forEach((id, score) -> all.merge(id, score, Math::max));
    return all;
  }

  public int best(GameMode mode) {
    return all().getOrDefault(mode.id(), 0);
  }

  public void submit(GameMode mode, int score) {
    bestOfThisRun.merge(mode.id(), score, Math::max);
    disk.write(SCORES_LOST, () -> best.submit(mode, language, score));
  }

  public PlayedBoards played() {
    return played;
  }
}
