/**
 * The Swing game: drawing, input and sound around the library's rules.
 *
 * <p>To see the library in use, read {@code Dealer} for where boards come from, then {@code Game}
 * for how a round is played, then {@code Saves} for what outlives it.
 */
@NullMarked
package io.github.boggle4j.examples.game;

import org.jspecify.annotations.NullMarked;
