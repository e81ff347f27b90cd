/** Chooses a round's board and words, for the desktop game, the server and the solo page. */
@NullMarked
package io.github.boggle4j.examples.common.deal;

import org.jspecify.annotations.NullMarked;
