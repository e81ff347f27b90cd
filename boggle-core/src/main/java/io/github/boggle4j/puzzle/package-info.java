/** Boards made to order: generated, daily, shared by code, and the best there are. */
@NullMarked
package io.github.boggle4j.puzzle;

import org.jspecify.annotations.NullMarked;
