/** The text of dice, as it is typed and as it is stored. Not exported. */
@NullMarked
package io.github.boggle4j.internal.dice;

import org.jspecify.annotations.NullMarked;
