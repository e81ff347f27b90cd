/** The smallest whole game, in one file. */
@NullMarked
package io.github.boggle4j.examples.minimal;

import org.jspecify.annotations.NullMarked;
