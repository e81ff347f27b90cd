/** Decoding files and classifying characters. Not exported. */
@NullMarked
package io.github.boggle4j.text.internal;

import org.jspecify.annotations.NullMarked;
