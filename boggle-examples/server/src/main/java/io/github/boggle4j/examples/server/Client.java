package io.github.boggle4j.examples.server;

/**
 * The far end of a connection that is entering a room.
 *
 * @param inviteOrigin where the links that it passes on should point
 * @param secret what it made up to be known by when it joins again, or empty
 * @param wantsHeartbeat whether it asked to hear from the room even when nothing happens
 */
record Client(Outbox outbox, String inviteOrigin, String secret, boolean wantsHeartbeat) {}
