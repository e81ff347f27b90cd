package io.github.boggle4j.match;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.game.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A player's place in a match, or in a series of them.
 *
 * <p>Players with equal scores share a rank, and the next rank is skipped: 1, 1, 3. They are listed
 * in the order in which they joined; in totals, in which they first appear.
 *
 * @param player the player's name
 * @param rank the rank, from 1
 * @param score the points that count
 * @param words the player's words, in the order of finding
 */
public record Standing(String player, int rank, int score, List<PlayedWord> words) {
  /** Copies the words. */
  public Standing {
    words = List.copyOf(words);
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

  /** Ranks players, given in the order of joining, by a match's accepted guesses. */
  static List<Standing> of(List<String> players, List<Verdict> accepted, SharingRule rule) {
    Map<String, List<Verdict>> finds =
        accepted.stream().collect(Collectors.groupingBy(Verdict::word));
    Map<String, Long> scores = new LinkedHashMap<>();
    players.forEach(player -> scores.put(player, 0L));
    Map<String, List<PlayedWord>> words = new HashMap<>();
    for (Verdict find : accepted) {
      List<Verdict> ofWord = requireNonNull(finds.get(find.word()));
      boolean counts =
          switch (rule) {
            case CANCEL -> ofWord.size() == 1;
            case FIRST_FINDER -> ofWord.get(0).player().equals(find.player());
            case EVERYONE, COOPERATE -> true;
          };
      scores.merge(find.player(), counts ? find.points() : 0L, Long::sum);
      words
          .computeIfAbsent(find.player(), unused -> new ArrayList<>())
          .add(
              new PlayedWord(
                  find.word(),
                  find.spelling(),
                  find.points(),
                  find.path(),
                  ofWord.size() > 1,
                  counts,
                  find.isBonus()));
    }
    if (rule == SharingRule.COOPERATE) {
      long team = scores.values().stream().mapToLong(Long::longValue).sum();
      scores.replaceAll((player, own) -> team);
    }
    return ranked(scores, words);
  }

  private static List<Standing> ranked(
      Map<String, Long> scores, Map<String, List<PlayedWord>> words) {
    List<Map.Entry<String, Long>> bestFirst = new ArrayList<>(scores.entrySet());
    bestFirst.sort(Map.Entry.<String, Long>comparingByValue().reversed());
    List<Standing> standings = new ArrayList<>();
    Standing above = null;
    for (Map.Entry<String, Long> entry : bestFirst) {
      int score = Math.toIntExact(entry.getValue());
      int rank = above != null && above.score == score ? above.rank : standings.size() + 1;
      above =
          new Standing(entry.getKey(), rank, score, words.getOrDefault(entry.getKey(), List.of()));
      standings.add(above);
    }
    return List.copyOf(standings);
  }

  @Override
  public String toString() {
    return rank + ". " + player + " " + score;
  }
}
