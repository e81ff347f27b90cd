package io.github.boggle4j.examples.host;

import io.github.boggle4j.examples.define.Definition;
import io.github.boggle4j.time.Ticker;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/**
 * What a server is started with.
 *
 * @param lan whether to listen on every network, and not only on loopback
 * @param port the port, or 0 for any that is free
 * @param definitions gives a word's senses; it may be slow, and is called from many threads
 * @param ticker times rounds and limits
 * @param calendar gives the date of the daily board
 */
public record HostSettings(
    boolean lan,
    int port,
    Dealer dealer,
    Function<String, List<Definition>> definitions,
    Ticker ticker,
    Clock calendar) {}
