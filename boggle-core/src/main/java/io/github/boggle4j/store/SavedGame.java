package io.github.boggle4j.store;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.ClockRules;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.internal.Additions;
import io.github.boggle4j.score.internal.ScorerText;
import io.github.boggle4j.text.internal.Letters;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a saved round and a saved match have in common, and its rows.
 *
 * @param rules the mode; with a stand-in for its scorer if that is the user's own
 */
record SavedGame(
    String modeId,
    GameMode rules,
    boolean hasOwnScorer,
    Board board,
    String languageId,
    Duration elapsed,
    boolean over) {
  private static final String FUNCTION = "function";
  private static final String NONE = "none";

  static SavedGame of(Challenge challenge, Duration elapsed, boolean over) {
    GameMode mode = challenge.mode();
    boolean hasOwnScorer = !ScorerText.of(mode.scorer()).isPresent();
    return new SavedGame(
        mode.id(),
        mode,
        hasOwnScorer,
        challenge.board(),
        Additions.languageId(challenge),
        elapsed,
        over);
  }

  Optional<GameMode> mode() {
    return hasOwnScorer ? Optional.empty() : Optional.of(rules);
  }

  boolean usesAdditions() {
    return Additions.areUsed(rules, board, languageId);
  }

  SavedGame after(Duration away) {
    if (away.isNegative()) {
      throw new IllegalArgumentException("a game cannot be away for " + away);
    }
    return over
        ? this
        : new SavedGame(modeId, rules, hasOwnScorer, board, languageId, elapsed.plus(away), false);
  }

  void checkSameAs(Challenge challenge, String kind) {
    if (!challenge.mode().id().equals(modeId) || !challenge.board().equals(board)) {
      throw new IllegalArgumentException(
          "the "
              + kind
              + " was saved in mode "
              + modeId
              + " on board "
              + Letters.quote(board.toString())
              + ", not in mode "
              + challenge.mode()
              + " on "
              + Letters.quote(challenge.board().toString()));
    }
  }

  List<List<String>> write(boolean withAdditions) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("mode", modeId));
    rows.add(List.of("name", rules.name()));
    rows.add(List.of("dice", diceText(rules.dice())));
    rows.add(List.of("time-limit", rules.timeLimit().map(Duration::toString).orElse(NONE)));
    rows.add(List.of("min-length", Integer.toString(rules.minLength())));
    rows.add(List.of("scorer", hasOwnScorer ? FUNCTION : ScorerText.of(rules.scorer()).get()));
    if (withAdditions) {
      rows.add(List.of("clock", rules.clock().toString()));
      rows.add(List.of("diagonals", Boolean.toString(rules.hasDiagonals())));
      rows.add(
          List.of(
              "premiums",
              rules.premiums().isEmpty()
                  ? NONE
                  : rules.premiums().stream()
                      .map(Premium::toString)
                      .collect(Collectors.joining(" "))));
      rows.add(List.of("common-words-only", Boolean.toString(rules.isCommonWordsOnly())));
      rows.add(List.of("language", languageId));
    }
    rows.add(List.of("board", board.toString()));
    rows.add(List.of("elapsed", elapsed.toString()));
    rows.add(List.of("over", Boolean.toString(over)));
    return rows;
  }

  private static String diceText(DiceSet dice) {
    return DiceSet.standardSets().stream()
        .filter(dice::equals)
        .map(DiceSet::id)
        .findFirst()
        .orElseGet(dice::toString);
  }

  static SavedGame read(RowReader rows, boolean withAdditions) {
    String modeId = rows.value("mode");
    GameMode mode = GameMode.CLASSIC.withName(rows.value("name"));
    String dice = rows.value("dice");
    mode = mode.withDice(dice.indexOf('\n') < 0 ? DiceSet.byId(dice) : DiceSet.parse(dice));
    String limit = rows.value("time-limit");
    mode = limit.equals(NONE) ? mode.withoutTimeLimit() : mode.withTimeLimit(Duration.parse(limit));
    mode = mode.withMinLength(Integer.parseInt(rows.value("min-length")));
    String scorer = rows.value("scorer");
    boolean hasOwnScorer = scorer.equals(FUNCTION);
    mode = hasOwnScorer ? mode : mode.withScorer(ScorerText.parse(scorer));
    mode = withAdditions ? readAdditions(rows, mode) : mode;
    if (!hasOwnScorer && !mode.id().equals(modeId)) {
      throw new IllegalArgumentException(
          "the rules are not those of mode " + Letters.quote(modeId));
    }
    String language = withAdditions ? rows.value("language") : Additions.ENGLISH;
    return new SavedGame(
        modeId,
        mode,
        hasOwnScorer,
        Board.parse(rows.value("board")),
        language,
        RowReader.time(rows.value("elapsed")),
        rows.flag("over"));
  }

  private static GameMode readAdditions(RowReader rows, GameMode plain) {
    GameMode mode = plain.withClock(ClockRules.parse(rows.value("clock")));
    mode = rows.flag("diagonals") ? mode : mode.withoutDiagonals();
    String premiums = rows.value("premiums");
    if (!premiums.equals(NONE)) {
      mode =
          mode.withPremiums(
              Arrays.stream(premiums.split(" ", -1)).map(Premium::of).collect(toList()));
    }
    return rows.flag("common-words-only") ? mode.withCommonWordsOnly() : mode;
  }
}
