/** Replacements for JDK calls that Android or TeaVM lacks, or gets wrong. Not exported. */
@NullMarked
package io.github.boggle4j.internal.platform;

import org.jspecify.annotations.NullMarked;
