/** The implementation of Language. Only the languages' jar can see it. */
@NullMarked
package io.github.boggle4j.language.internal;

import org.jspecify.annotations.NullMarked;
