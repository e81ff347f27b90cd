/** What counts as a letter and a word, and how messages quote them. Not exported. */
@NullMarked
package io.github.boggle4j.internal.letters;

import org.jspecify.annotations.NullMarked;
