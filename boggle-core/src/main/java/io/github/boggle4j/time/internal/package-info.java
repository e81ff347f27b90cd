/** The range of time limits. Not exported. */
@NullMarked
package io.github.boggle4j.time.internal;

import org.jspecify.annotations.NullMarked;
