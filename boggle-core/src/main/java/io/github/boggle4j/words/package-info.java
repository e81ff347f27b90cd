/** Which words exist, and which are on a board. */
@NullMarked
package io.github.boggle4j.words;

import org.jspecify.annotations.NullMarked;
