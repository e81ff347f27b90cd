/** All that differs by language: words, dice, spellings and the family filter. */
@NullMarked
package io.github.boggle4j.language;

import org.jspecify.annotations.NullMarked;
