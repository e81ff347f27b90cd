/**
 * The game behind rounds and matches, and the fields that saves and codes keep of it. Not exported.
 */
@NullMarked
package io.github.boggle4j.internal.play;

import org.jspecify.annotations.NullMarked;
