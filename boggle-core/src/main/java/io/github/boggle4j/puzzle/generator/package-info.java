/** Rolls and checks the boards of a BoardGenerator. Not exported. */
@NullMarked
package io.github.boggle4j.puzzle.generator;

import org.jspecify.annotations.NullMarked;
