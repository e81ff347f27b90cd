/**
 * The multiplayer server. It serves the page from the web module. docs/multiplayer.md describes the
 * protocol.
 */
@NullMarked
package io.github.boggle4j.examples.server;

import org.jspecify.annotations.NullMarked;
