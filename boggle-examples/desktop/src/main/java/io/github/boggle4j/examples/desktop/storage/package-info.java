/** What the game keeps in its data folder. {@code Saves} is the way in. */
@NullMarked
package io.github.boggle4j.examples.desktop.storage;

import org.jspecify.annotations.NullMarked;
