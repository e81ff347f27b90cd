/** The stored form of a language. */
@NullMarked
package io.github.boggle4j.internal.pack;

import org.jspecify.annotations.NullMarked;
