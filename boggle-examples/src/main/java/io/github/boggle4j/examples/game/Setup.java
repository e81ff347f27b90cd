package io.github.boggle4j.examples.game;

import io.github.boggle4j.examples.deal.Deal;
import io.github.boggle4j.examples.deal.Dealer;
import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.game.GameMode;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the game opens with.
 *
 * @param modes the modes on the menu
 * @param mode the one of them that new games start in
 * @param opening the first game; or null for the unfinished round if there is one, else a roll
 * @param resumesAnyMode whether an unfinished round is resumed even if it is in another mode
 */
public record Setup(
    Dealer dealer,
    List<GameMode> modes,
    GameMode mode,
    Level level,
    @Nullable Deal opening,
    boolean resumesAnyMode,
    Path dataFolder,
    boolean muted) {}
