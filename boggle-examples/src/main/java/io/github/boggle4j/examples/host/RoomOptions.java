package io.github.boggle4j.examples.host;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.match.SharingRule;

/**
 * What a room's creator chose.
 *
 * @param daily whether the first round is on the board of the day
 */
record RoomOptions(GameMode mode, SharingRule rule, boolean daily) {}
