package io.github.boggle4j.match;

import io.github.boggle4j.game.Guess;

/**
 * A guess in a match, and who made it.
 *
 * @param player the player's name
 * @param guess the guess, with its time on the match's clock
 */
public record Move(String player, Guess guess) {}
