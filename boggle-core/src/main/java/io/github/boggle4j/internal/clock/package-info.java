/** The range of time limits. Not exported. */
@NullMarked
package io.github.boggle4j.internal.clock;

import org.jspecify.annotations.NullMarked;
