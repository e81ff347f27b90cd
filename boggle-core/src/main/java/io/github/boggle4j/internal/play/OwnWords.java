package io.github.boggle4j.internal.play;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.internal.pack.Change;
import io.github.boggle4j.internal.seeds.Fingerprint;
import io.github.boggle4j.language.internal.PackLanguage;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A save's note that its game was played on other words than a shipped language's.
 *
 * <p>The game is restored on words that were changed in the same ways, even if they differ: a list
 * may have been corrected. Any other words must give the same fingerprint.
 */
public record OwnWords(Set<Change> changes, long fingerprint) {
  /** The note of a game that is restored on any words. */
  public static final OwnWords NONE = new OwnWords(Set.of(), 0);

  public static OwnWords of(Challenge challenge) {
    Set<Change> changes = changes(challenge);
    return changes.isEmpty() ? NONE : new OwnWords(changes, fingerprint(challenge));
  }

  private static Set<Change> changes(Challenge challenge) {
    Set<Change> changes = ((PackLanguage) challenge.language()).changes();
    changes.remove(Change.DICE);
    if (!challenge.dictionary().equals(challenge.language().dictionary())) {
      changes.add(Change.DICTIONARY);
    }
    return changes;
  }

  /** Hashes a challenge's words to find and its bonus words. Saves and share codes store it. */
  public static long fingerprint(Challenge challenge) {
    String toFind = challenge.words().stream().map(ScoredWord::word).collect(joining("\n"));
    return Fingerprint.of(toFind + "\t" + String.join("\n", challenge.bonusWords()));
  }

  /** Returns the challenge, or refuses it if it would be another game. */
  public Challenge check(Challenge given) {
    Set<Change> made = changes(given);
    if (made.contains(Change.PACK)) {
      // A pack does not say how it was made.
      made.addAll(EnumSet.of(Change.WORDS, Change.COMMON_WORDS, Change.HIDDEN_WORDS));
    }
    String lacking =
        changes.stream()
            .filter(change -> !made.contains(change))
            .map(change -> change.call)
            .collect(joining(" and "));
    if (!lacking.isEmpty() && fingerprint(given) != fingerprint) {
      throw new IllegalArgumentException(
          "the game was saved on other words, from "
              + lacking
              + "; restore it on those, or call withAnyWords");
    }
    return given;
  }

  /** Reads what {@link #toString} wrote. */
  public static OwnWords parse(String text) {
    Set<Change> changes = EnumSet.noneOf(Change.class);
    List<String> parts = List.of(text.split(" ", -1));
    parts.stream().skip(1).map(Change::valueOf).forEach(changes::add);
    return text.equals("any") ? NONE : new OwnWords(changes, Long.parseLong(parts.get(0)));
  }

  @Override
  public String toString() {
    return changes.isEmpty()
        ? "any"
        : changes.stream().map(Change::name).collect(joining(" ", fingerprint + " ", ""));
  }
}
