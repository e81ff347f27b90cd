/** Plays a round's tones on the computer's speaker. */
@NullMarked
package io.github.boggle4j.examples.desktop.sound;

import org.jspecify.annotations.NullMarked;
