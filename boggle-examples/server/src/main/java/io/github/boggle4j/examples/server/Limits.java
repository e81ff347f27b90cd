package io.github.boggle4j.examples.server;

import java.time.Duration;

/** What the server allows. docs/multiplayer.md states the same figures. */
final class Limits {
  static final int MESSAGE_BYTES = 1024;
  static final int NAME_LENGTH = 32;
  static final int WORD_LENGTH = 64;
  static final int MESSAGE_BURST = 20;
  static final Duration MESSAGE_INTERVAL = Duration.ofMillis(200);
  static final int WRONG_CODE_BURST = 10;
  static final Duration WRONG_CODE_INTERVAL = Duration.ofSeconds(6);
  static final int PLAYERS = 12;

  /**
   * The most players that a room remembers, including those who left and can get their total back.
   */
  static final int REMEMBERED_PLAYERS = 3 * PLAYERS;

  static final int SHORTEST_ROUND_SECONDS = 10;
  static final int LONGEST_ROUND_SECONDS = 600;
  static final Duration COUNTDOWN = Duration.ofSeconds(3);
  static final int ROUNDS = 100;
  static final int ROOMS = 250;
  static final int ROOMS_PER_ADDRESS = 10;
  static final int CONNECTIONS = 4000;
  static final int UNSENT_MESSAGES = 256;
  static final int UNSENT_CHARACTERS = 1 << 20;
  static final Duration PING_INTERVAL = Duration.ofSeconds(20);

  /** A page cannot see pings, so it asks for a message this often. */
  static final Duration HEARTBEAT = Duration.ofSeconds(3);

  /** How long a client has to answer the server's close. */
  static final Duration CLOSING = Duration.ofSeconds(1);

  /** How long a seat waits for its player, and a room for any player. */
  static final Duration ABSENCE = Duration.ofMinutes(10);

  /** How long a room lasts in which nobody joins or starts a round. */
  static final Duration IDLENESS = Duration.ofHours(1);

  private Limits() {}
}
