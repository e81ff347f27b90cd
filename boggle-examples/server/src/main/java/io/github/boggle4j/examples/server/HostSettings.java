package io.github.boggle4j.examples.server;

import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.definitions.Definition;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.time.Ticker;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What a server is started with.
 *
 * @param lan whether to listen on every network, and not only on loopback
 * @param port the port, or 0 for any that is free
 * @param houseRules turns a standard mode into the one that is played
 * @param variant names the words and house rules, so that browsers keep their best scores apart;
 *     empty for the usual game
 * @param definitions gives a word's senses; it may be slow, and is called from many threads
 * @param ticker times rounds and limits
 */
public record HostSettings(
    boolean lan,
    int port,
    Dealer dealer,
    UnaryOperator<GameMode> houseRules,
    String variant,
    Function<String, List<Definition>> definitions,
    Ticker ticker) {}
