/** The stored form of a language. */
@NullMarked
package io.github.boggle4j.words.pack;

import org.jspecify.annotations.NullMarked;
