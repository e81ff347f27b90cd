/** Reads text from files and streams, and replaces files whole. Not exported. */
@NullMarked
package io.github.boggle4j.internal.files;

import org.jspecify.annotations.NullMarked;
