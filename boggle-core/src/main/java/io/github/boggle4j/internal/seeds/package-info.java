/** The hash and the random numbers on which stored ids, rolls and dailies rest. Not exported. */
@NullMarked
package io.github.boggle4j.internal.seeds;

import org.jspecify.annotations.NullMarked;
