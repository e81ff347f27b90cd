/** What share codes and saves know of a game in common. Not exported. */
@NullMarked
package io.github.boggle4j.game.internal;

import org.jspecify.annotations.NullMarked;
