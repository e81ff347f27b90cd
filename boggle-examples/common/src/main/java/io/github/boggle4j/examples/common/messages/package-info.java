/** A round as the page sees it. The server and the browser's own engine both run this code. */
@NullMarked
package io.github.boggle4j.examples.common.messages;

import org.jspecify.annotations.NullMarked;
