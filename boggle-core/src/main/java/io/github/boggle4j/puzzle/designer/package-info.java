/** The searches behind BoardDesigner. */
@NullMarked
package io.github.boggle4j.puzzle.designer;

import org.jspecify.annotations.NullMarked;
