/**
 * What the desktop game decides. Nothing here draws: the {@code window} package does that.
 *
 * <p>To see the library in use, read {@code Dealer} in the common module for where boards come
 * from, then {@code Clock} and {@code OptionalRule} for how rules are made, {@code Game} for how a
 * round is played, and {@code storage.Saves} for what is saved.
 */
@NullMarked
package io.github.boggle4j.examples.desktop.model;

import org.jspecify.annotations.NullMarked;
