/** What searches and parsers of boards share. Not exported. */
@NullMarked
package io.github.boggle4j.board.internal;

import org.jspecify.annotations.NullMarked;
