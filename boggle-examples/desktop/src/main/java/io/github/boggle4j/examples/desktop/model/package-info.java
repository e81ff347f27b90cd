/**
 * What the desktop game decides. Nothing here draws: the {@code window} package does that.
 *
 * <p>To see the library in use, read {@code deal.Dealer} for where boards come from, then {@code
 * Clock} and {@code OptionalRule} for how rules are made, {@code Game} for how a round is played,
 * and {@code Saves} for what outlives it.
 */
@NullMarked
package io.github.boggle4j.examples.desktop.model;

import org.jspecify.annotations.NullMarked;
