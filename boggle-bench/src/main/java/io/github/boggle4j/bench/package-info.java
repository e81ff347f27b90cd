/** The benchmarks, and the check of the 5 ms and 50 ms targets. */
@NullMarked
package io.github.boggle4j.bench;

import org.jspecify.annotations.NullMarked;
