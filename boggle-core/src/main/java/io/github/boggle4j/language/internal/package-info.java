/** Knowledge of alphabets that other packages share. */
@NullMarked
package io.github.boggle4j.language.internal;

import org.jspecify.annotations.NullMarked;
