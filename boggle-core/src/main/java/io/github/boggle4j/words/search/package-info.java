/** The searches behind the solvers. Not exported. */
@NullMarked
package io.github.boggle4j.words.search;

import org.jspecify.annotations.NullMarked;
