/** The library's own random stream. Not exported. */
@NullMarked
package io.github.boggle4j.dice.internal;

import org.jspecify.annotations.NullMarked;
