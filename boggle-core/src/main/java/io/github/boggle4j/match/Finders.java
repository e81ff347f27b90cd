package io.github.boggle4j.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ScoredWord;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Who found each word of a match, and what a {@link SharingRule} makes of that. */
final class Finders {
  private final SharingRule rule;
  private final Map<String, String> firstFinders = new HashMap<>();
  private final Set<String> shared = new HashSet<>();

  Finders(SharingRule rule) {
    this.rule = rule;
  }

  void add(String word, String player) {
    String first = firstFinders.putIfAbsent(word, player);
    if (first != null && !first.equals(player) && rule != SharingRule.COOPERATE) {
      shared.add(word);
    }
  }

  boolean isFound(String word) {
    return firstFinders.containsKey(word);
  }

  String first(ScoredWord word) {
    return requireNonNull(firstFinders.get(word.word()));
  }

  /** Ranks the players, given in the order of joining, by the words that each has found. */
  List<Standing> standings(Map<String, List<ScoredWord>> found, Challenge challenge) {
    Set<String> listed =
        challenge.words().stream().map(ScoredWord::word).collect(Collectors.toSet());
    Map<String, Long> scores = new LinkedHashMap<>();
    Map<String, List<PlayedWord>> played = new HashMap<>();
    found.forEach(
        (player, words) -> {
          List<PlayedWord> judged =
              words.stream()
                  .map(
                      word ->
                          new PlayedWord(
                              word,
                              shared.contains(word.word()),
                              counts(word, player),
                              !listed.contains(word.word())))
                  .collect(toList());
          played.put(player, judged);
          scores.put(
              player,
              judged.stream().filter(PlayedWord::counts).mapToLong(PlayedWord::points).sum());
        });
    if (rule == SharingRule.COOPERATE) {
      long team = scores.values().stream().mapToLong(Long::longValue).sum();
      scores.replaceAll((player, own) -> team);
    }
    return Standing.ranked(scores, played);
  }

  private boolean counts(ScoredWord word, String player) {
    return switch (rule) {
      case CANCEL -> !shared.contains(word.word());
      case FIRST_FINDER -> first(word).equals(player);
      case EVERYONE, COOPERATE -> true;
    };
  }
}
