package io.github.boggle4j.examples.engine;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.messages.Fields;
import io.github.boggle4j.examples.common.messages.RoomRound;
import io.github.boggle4j.examples.common.messages.RoundMessages;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.match.Standing;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.SavedMatch;
import io.github.boggle4j.time.Ticker;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** A {@link RoomRound} with one player, run in the browser. */
final class SoloRound {
  private static final String PLAYER = "You";

  /** Uses the wall clock, since a browser's monotonic clock stops while a phone sleeps. */
  private static final Ticker WALL_CLOCK = () -> System.currentTimeMillis() * 1_000_000;

  private final RoomRound round;
  private final RoundMessages messages;

  private SoloRound(RoomRound round) {
    this.round = round;
    this.messages = new RoundMessages(round, PLAYER);
  }

  static SoloRound start(int number, Deal deal) {
    Match match = Match.start(deal.challenge(), SharingRule.EVERYONE, List.of(PLAYER), WALL_CLOCK);
    return new SoloRound(new RoomRound(number, deal, match, /* finishedEarly= */ false));
  }

  static SoloRound restore(
      int number, SavedMatch saved, Duration away, boolean finishedEarly, Dealer dealer) {
    Deal deal = dealer.saved(saved);
    return new SoloRound(
        new RoomRound(
            number, deal, saved.after(away).restore(deal.challenge(), WALL_CLOCK), finishedEarly));
  }

  Fields guess(String word) {
    return messages.verdict(round.match().guess(PLAYER, word));
  }

  Fields guess(int[] path) {
    return messages.verdict(
        round.match().guess(PLAYER, Arrays.stream(path).mapToObj(round::cell).toList()));
  }

  void finish() {
    round.finish();
  }

  /** Returns "over" or the clock's urgency. The page polls this, and redraws when it changes. */
  String phase() {
    return round.match().isOver() ? "over" : round.match().urgency().name();
  }

  /** Returns the messages that show the round as it is now. */
  List<Fields> view(int earlierPoints) {
    Match match = round.match();
    if (!match.isOver()) {
      return messages.inPlay();
    }
    Standing total =
        new Standing(PLAYER, 1, earlierPoints + match.standings().get(0).score(), List.of());
    DailyPuzzle daily = round.deal().daily();
    return List.of(
        messages
            .results(List.of(total))
            .with("code", ShareCode.of(match.challenge()).toString())
            .with("summary", daily == null ? null : daily.summary(match.result(PLAYER))));
  }

  Fields save() {
    return new Fields()
        .with("match", SavedMatch.of(round.match()).toText())
        .with("finishedEarly", round.finishedEarly());
  }
}
