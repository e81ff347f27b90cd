/** How letters are compared, and the error that all parsers share. */
@NullMarked
package io.github.boggle4j.text;

import org.jspecify.annotations.NullMarked;
