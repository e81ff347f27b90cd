/** Chooses a round's board and words, for the desktop game and the server alike. */
@NullMarked
package io.github.boggle4j.examples.common.deal;

import org.jspecify.annotations.NullMarked;
