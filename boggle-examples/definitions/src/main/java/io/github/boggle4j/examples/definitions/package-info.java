/** Offline, family-friendly definitions of English words, from WordNet. */
@NullMarked
package io.github.boggle4j.examples.definitions;

import org.jspecify.annotations.NullMarked;
