/** One player's round: the mode, the board's words, the guesses and the result. */
@NullMarked
package io.github.boggle4j.game;

import org.jspecify.annotations.NullMarked;
