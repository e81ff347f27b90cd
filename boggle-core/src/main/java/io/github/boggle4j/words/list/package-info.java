/** Reads word lists in the layouts in which people keep them. Not exported. */
@NullMarked
package io.github.boggle4j.words.list;

import org.jspecify.annotations.NullMarked;
