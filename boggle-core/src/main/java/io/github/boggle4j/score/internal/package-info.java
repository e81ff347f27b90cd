/** The scorers that solvers and stored formats recognise. Not exported. */
@NullMarked
package io.github.boggle4j.score.internal;

import org.jspecify.annotations.NullMarked;
