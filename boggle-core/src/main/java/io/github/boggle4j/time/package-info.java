/** A countdown that is derived from an injected ticker, with no thread. */
@NullMarked
package io.github.boggle4j.time;

import org.jspecify.annotations.NullMarked;
