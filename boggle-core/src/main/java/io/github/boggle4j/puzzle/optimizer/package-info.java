/** The search behind a BoardOptimizer. Not exported. */
@NullMarked
package io.github.boggle4j.puzzle.optimizer;

import org.jspecify.annotations.NullMarked;
