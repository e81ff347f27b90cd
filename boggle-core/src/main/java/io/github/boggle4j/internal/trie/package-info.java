/** Words as a graph, and its layout for the searches. Not exported. */
@NullMarked
package io.github.boggle4j.internal.trie;

import org.jspecify.annotations.NullMarked;
