package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A line in the list of best scores. */
public record BestScore(String game, String rules, int points) {
  /**
   * Lists the scores with their rules. A mode id holds only a hash of its rules, so it is compared
   * with the hash of each available game.
   */
  static List<BestScore> list(Map<String, Integer> byId, AvailableGames games, Language language) {
    Map<String, GameMode> known = new HashMap<>();
    games.modes(language).forEach(mode -> known.putIfAbsent(hashOfRules(mode), mode));
    GameMode.standardModes().forEach(mode -> known.put(mode.id(), mode));
    return byId.entrySet().stream()
        .filter(entry -> !entry.getKey().isBlank())
        .map(entry -> of(entry.getKey(), entry.getValue(), known))
        .sorted(Comparator.comparing(BestScore::game).thenComparing(BestScore::rules))
        .toList();
  }

  private static BestScore of(String id, int points, Map<String, GameMode> known) {
    int mark = id.lastIndexOf('~');
    GameMode mode = known.get(mark > 0 ? id.substring(mark) : id);
    return new BestScore(
        Wording.name(mark > 0 ? id.substring(0, mark) : id),
        mode == null ? "Other rules" : Wording.rules(mode),
        points);
  }

  /** Returns the "~hash" suffix that the mode's id has once it is renamed, as for a daily game. */
  private static String hashOfRules(GameMode mode) {
    return mode.withName("x").id().substring(1);
  }
}
