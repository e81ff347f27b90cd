/** The text of tiles, and the lines that it stands in. Not exported. */
@NullMarked
package io.github.boggle4j.internal.notation;

import org.jspecify.annotations.NullMarked;
