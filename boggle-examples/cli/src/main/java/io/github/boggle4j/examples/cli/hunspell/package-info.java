/** Expands a Hunspell spelling dictionary into its words, with Lucene. */
@NullMarked
package io.github.boggle4j.examples.cli.hunspell;

import org.jspecify.annotations.NullMarked;
