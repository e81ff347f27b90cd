/** The frozen rules that choose a daily board. Not exported. */
@NullMarked
package io.github.boggle4j.internal.daily;

import org.jspecify.annotations.NullMarked;
