/** What lies on the table: boards, their notation, and paths across them. */
@NullMarked
package io.github.boggle4j.board;

import org.jspecify.annotations.NullMarked;
