/** How boards come to be: dice, and rolls that a seed fixes for good. */
@NullMarked
package io.github.boggle4j.dice;

import org.jspecify.annotations.NullMarked;
