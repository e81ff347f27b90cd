/** The built-in scorers, their stored text, and the rules for premiums. Not exported. */
@NullMarked
package io.github.boggle4j.internal.scoring;

import org.jspecify.annotations.NullMarked;
