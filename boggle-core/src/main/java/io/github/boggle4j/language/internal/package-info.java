/** What other packages, and the languages' jars, need of this one. */
@NullMarked
package io.github.boggle4j.language.internal;

import org.jspecify.annotations.NullMarked;
