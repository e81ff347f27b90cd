package io.github.boggle4j.examples.common.messages;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.match.SharingRule;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;

/**
 * What a room's creator chose.
 *
 * @param mode a standard mode, before the length and any house rules are applied
 * @param daily whether the first round is on the board of the day
 */
public record RoomOptions(
    GameMode mode, Duration length, Level level, SharingRule rule, boolean daily) {
  public Deal deal(int round, Dealer dealer, UnaryOperator<GameMode> houseRules) {
    GameMode played = houseRules.apply(mode).withTimeLimit(length);
    return daily && round == 1
        ? dealer.daily(played)
        : dealer.roll(played, level, ThreadLocalRandom.current().nextLong());
  }
}
