package io.github.boggle4j.match;

import io.github.boggle4j.score.table.Points;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A player's place in a match, or in a series of them.
 *
 * <p>Players with equal scores share a rank, and the next rank is skipped: 1, 1, 3. They are listed
 * in the order in which they joined; in totals, in which they first appear.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Standing {
  private final String player;
  private final int rank;
  private final int score;
  private final List<PlayedWord> words;

  private Standing(String player, int rank, int score, List<PlayedWord> words) {
    this.player = player;
    this.rank = rank;
    this.score = score;
    this.words = List.copyOf(words);
  }

  /**
   * Adds up the standings of several rounds by player, and ranks the totals. A player who missed a
   * round has nothing from it.
   */
  public static List<Standing> totals(List<List<Standing>> rounds) {
    Map<String, Long> scores = new LinkedHashMap<>();
    Map<String, List<PlayedWord>> words = new HashMap<>();
    for (List<Standing> round : rounds) {
      for (Standing standing : round) {
        scores.merge(standing.player, (long) standing.score, Long::sum);
        words.computeIfAbsent(standing.player, unused -> new ArrayList<>()).addAll(standing.words);
      }
    }
    return ranked(scores, words);
  }

  static List<Standing> ranked(Map<String, Long> scores, Map<String, List<PlayedWord>> words) {
    List<Map.Entry<String, Long>> bestFirst = new ArrayList<>(scores.entrySet());
    bestFirst.sort(Map.Entry.<String, Long>comparingByValue().reversed());
    List<Standing> standings = new ArrayList<>();
    Standing above = null;
    for (Map.Entry<String, Long> entry : bestFirst) {
      int score = Points.toInt(entry.getValue());
      int rank = above != null && above.score == score ? above.rank : standings.size() + 1;
      above =
          new Standing(entry.getKey(), rank, score, words.getOrDefault(entry.getKey(), List.of()));
      standings.add(above);
    }
    return List.copyOf(standings);
  }

  /** Returns the player's name. */
  public String player() {
    return player;
  }

  /** Returns the rank, from 1. */
  public int rank() {
    return rank;
  }

  /** Returns the points that count. */
  public int score() {
    return score;
  }

  /** Returns the player's words, in the order of finding. */
  public List<PlayedWord> words() {
    return words;
  }

  @Override
  public String toString() {
    return rank + ". " + player + " " + score;
  }
}
