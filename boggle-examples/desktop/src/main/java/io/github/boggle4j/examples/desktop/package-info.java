/**
 * The full Swing game. Its rules are in {@code model}, its files in {@code storage}, and its
 * components in {@code window}.
 */
@NullMarked
package io.github.boggle4j.examples.desktop;

import org.jspecify.annotations.NullMarked;
