package io.github.boggle4j.examples.server;

/** A request that is not carried out. The message is written for the player. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  /** The protocol's error codes. */
  enum Code {
    BAD_MESSAGE,
    BAD_NAME,
    NAME_TAKEN,
    NO_ROOM,
    NO_SEAT,
    ROOM_FULL,
    SERVER_FULL,
    TOO_FAST,
    WRONG_TIME,
    REPLACED,
    ROOM_CLOSED
  }

  private final Code code;

  Refusal(Code code, String message) {
    super(message, null, false, false);
    this.code = code;
  }

  Code code() {
    return code;
  }
}
