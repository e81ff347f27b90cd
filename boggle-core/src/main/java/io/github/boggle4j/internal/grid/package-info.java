/** A board laid out for searching, and the search for the paths of one word. Not exported. */
@NullMarked
package io.github.boggle4j.internal.grid;

import org.jspecify.annotations.NullMarked;
