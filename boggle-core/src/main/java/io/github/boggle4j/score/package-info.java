/** What a word is worth. */
@NullMarked
package io.github.boggle4j.score;

import org.jspecify.annotations.NullMarked;
