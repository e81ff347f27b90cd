/** Draws the desktop game with Swing, and passes keys and the mouse on to it. */
@NullMarked
package io.github.boggle4j.examples.desktop.window;

import org.jspecify.annotations.NullMarked;
