/** A multiplayer server and its page. docs/multiplayer.md describes the protocol. */
@NullMarked
package io.github.boggle4j.examples.server;

import org.jspecify.annotations.NullMarked;
