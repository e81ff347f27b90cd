/**
 * What outlives a run: best scores and saved rounds, in versioned text files.
 *
 * <p>A write replaces a file atomically, under a lock that other processes respect. A damaged file
 * is kept aside and reported. A file from a newer release is left untouched, and using it throws an
 * {@link java.io.IOException} that says so.
 */
@NullMarked
package io.github.boggle4j.store;

import org.jspecify.annotations.NullMarked;
