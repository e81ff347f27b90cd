package io.github.boggle4j.examples.host;

/**
 * The far end of a connection that is entering a room.
 *
 * @param inviteOrigin where the links that it passes on should point
 * @param wantsHeartbeat whether it asked to hear from the room even when nothing happens
 */
record Client(Outbox outbox, String inviteOrigin, boolean wantsHeartbeat) {}
