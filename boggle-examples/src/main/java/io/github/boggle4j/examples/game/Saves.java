package io.github.boggle4j.examples.game;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.store.BestScores;
import io.github.boggle4j.store.RoundStore;
import io.github.boggle4j.store.SavedRound;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps best scores and the unfinished round. Writes wait for the disk, so they have a thread of
 * their own. A file that fails costs one notice, and scores then last until the game closes.
 */
public final class Saves implements AutoCloseable {
  private static final String SCORES_LOST = "Best scores are not being kept";
  private static final String ROUND_LOST = "The unfinished round is not being kept";

  private final BestScores scores;
  private final RoundStore rounds;
  private final Consumer<String> notices;
  private final Map<String, Integer> bestOfThisRun = new HashMap<>();
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private final ExecutorService writer = Background.thread("saves", Integer.MAX_VALUE);
  private volatile @Nullable Round current;

  /** Notices may arrive on any thread. */
  public Saves(Path folder, Consumer<String> notices) {
    this.scores = BestScores.inFile(folder.resolve("best-scores.txt"), notices);
    this.rounds = RoundStore.inFile(folder.resolve("round.txt"), notices);
    this.notices = notices;
  }

  public int best(GameMode mode) {
    int best = bestOfThisRun.getOrDefault(mode.id(), 0);
    try {
      return Math.max(best, scores.best(mode).orElse(0));
    } catch (IOException e) {
      report(SCORES_LOST, e);
      return best;
    }
  }

  public void submit(GameMode mode, int score) {
    bestOfThisRun.merge(mode.id(), score, Math::max);
    writer.execute(
        () -> {
          try {
            scores.submit(mode, score);
          } catch (IOException e) {
            report(SCORES_LOST, e);
          }
        });
  }

  Optional<SavedRound> unfinished() {
    try {
      return rounds.load();
    } catch (IOException e) {
      report(ROUND_LOST, e);
      return Optional.empty();
    }
  }

  /** Saves a round now and again at close, or forgets it if it is over. */
  void keep(Round round) {
    current = round;
    writer.execute(
        () -> {
          try {
            if (round.isOver()) {
              rounds.clear();
            } else {
              rounds.save(round);
            }
          } catch (IOException e) {
            report(ROUND_LOST, e);
          }
        });
  }

  private void report(String loss, IOException cause) {
    if (reported.add(loss)) {
      notices.accept(loss + ": " + cause.getMessage());
    }
  }

  /** Saves the round in play and waits for all writes. Any thread may call it, more than once. */
  @Override
  public void close() {
    Round round = current;
    if (round != null && !round.isOver()) {
      keep(round);
    }
    writer.shutdown();
    try {
      writer.awaitTermination(30, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
