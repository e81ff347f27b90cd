/**
 * Reads word lists. {@code ListScanner} hands a list to {@code JsonScanner} or {@code LineList},
 * which put its words into {@code Entries}. Not part of the API.
 */
@NullMarked
package io.github.boggle4j.words.list;

import org.jspecify.annotations.NullMarked;
