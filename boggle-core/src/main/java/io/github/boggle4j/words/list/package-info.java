/**
 * Reads word lists.
 *
 * <pre>
 * ListScanner --+-- JsonScanner
 *               +-- Hunspell
 *               +-- LineList: each line -- ListLine --> a Pile for its Shape
 *                             at the end -- Census --> the Layout, which keeps some piles
 * </pre>
 *
 * <p>All three put their words into {@code Entries}. Not part of the API.
 */
@NullMarked
package io.github.boggle4j.words.list;

import org.jspecify.annotations.NullMarked;
