/** The arithmetic behind the built-in scorers, which solvers read directly. Not exported. */
@NullMarked
package io.github.boggle4j.score.table;

import org.jspecify.annotations.NullMarked;
