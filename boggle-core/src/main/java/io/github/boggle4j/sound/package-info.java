/** The game's sounds as data. Playing them is up to the application. */
@NullMarked
package io.github.boggle4j.sound;

import org.jspecify.annotations.NullMarked;
