package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.BestScores;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * One language's best scores, and the boards that can set none because they have been played. If
 * the files fail, both last until the game closes.
 */
final class Scores {
  private static final String SCORES_LOST = "Best scores are not being kept";
  private static final String BOARDS_LOST = "Played boards are not being noted";

  private final Language language;
  private final Disk disk;
  private final BestScores best;
  private final PlayedBoards played;
  private final Map<String, Integer> bestOfThisRun = new HashMap<>();
  private final Map<Board, Integer> playsKnown = new HashMap<>();

  Scores(Path folder, Language language, Disk disk) {
    this.language = language;
    this.disk = disk;
    this.best = BestScores.inFile(folder.resolve("best-scores.txt"), disk::tell);
    this.played = new PlayedBoards(folder.resolve("played-boards.txt"));
  }

  /** Returns the best scores by the ids of their modes. */
  Map<String, Integer> all() {
    Map<String, Integer> all =
        new HashMap<>(disk.read(SCORES_LOST, () -> best.all(language), Map.of()));
    bestOfThisRun.forEach((id, score) -> all.merge(id, score, Math::max));
    return all;
  }

  int best(GameMode mode) {
    return all().getOrDefault(mode.id(), 0);
  }

  void submit(GameMode mode, int score) {
    bestOfThisRun.merge(mode.id(), score, Math::max);
    disk.write(SCORES_LOST, () -> best.submit(mode, language, score));
  }

  int timesPlayed(Board board) {
    int stored = disk.read(BOARDS_LOST, () -> played.count(board), 0);
    return Math.max(stored, playsKnown.getOrDefault(board, 0));
  }

  void notePlayed(Board board) {
    playsKnown.put(board, timesPlayed(board) + 1);
    disk.write(BOARDS_LOST, () -> played.add(board));
  }
}
