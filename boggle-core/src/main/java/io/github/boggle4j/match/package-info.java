/** Several players on one board, with one clock. There is no networking here. */
@NullMarked
package io.github.boggle4j.match;

import org.jspecify.annotations.NullMarked;
