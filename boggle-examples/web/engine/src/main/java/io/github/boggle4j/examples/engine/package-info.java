/** The engine of the page without a server, which TeaVM compiles. */
@NullMarked
package io.github.boggle4j.examples.engine;

import org.jspecify.annotations.NullMarked;
