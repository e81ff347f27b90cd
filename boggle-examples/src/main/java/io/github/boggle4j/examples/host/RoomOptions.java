package io.github.boggle4j.examples.host;

import io.github.boggle4j.examples.deal.Deal;
import io.github.boggle4j.examples.deal.Dealer;
import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.match.SharingRule;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What a room's creator chose.
 *
 * @param mode a standard mode, before the length and the server's house rules are applied
 * @param daily whether the first round is on the board of the day
 */
record RoomOptions(GameMode mode, Duration length, Level level, SharingRule rule, boolean daily) {
  Deal deal(int round, HostSettings settings) {
    Dealer dealer = settings.dealer();
    GameMode played = settings.houseRules().apply(mode).withTimeLimit(length);
    return daily && round == 1
        ? dealer.daily(played)
        : dealer.roll(played, level, ThreadLocalRandom.current().nextLong());
  }
}
