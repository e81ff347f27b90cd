/** The trie in flat arrays, and how it is built and stored. Not exported. */
@NullMarked
package io.github.boggle4j.words.trie;

import org.jspecify.annotations.NullMarked;
