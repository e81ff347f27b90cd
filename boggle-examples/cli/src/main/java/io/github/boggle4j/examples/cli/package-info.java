/**
 * The command line. It parses options, calls the library and prints; the rules are all in the
 * library.
 */
@NullMarked
package io.github.boggle4j.examples.cli;

import org.jspecify.annotations.NullMarked;
