package io.github.boggle4j.examples.server;

import io.github.boggle4j.examples.common.messages.RoomOptions;
import io.github.boggle4j.examples.server.Refusal.Code;
import java.net.InetAddress;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The open rooms by code, and the limits on opening and finding them. */
final class Rooms {
  /** No vowels, so that no code is a word, and nothing that looks like another character. */
  private static final String CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ";

  private static final int CODE_LENGTH = 5;

  /**
   * Each update covers one of this many groups of rooms, so that verdicts do not queue behind a
   * burst of broadcasts.
   */
  private static final int GROUPS = 5;

  private record Entry(Room room, InetAddress creator) {}

  private final HostSettings settings;
  private final SecureRandom random = new SecureRandom();
  private final Map<String, Entry> open = new ConcurrentHashMap<>();
  private final AtomicInteger updates = new AtomicInteger();
  private final Map<InetAddress, RateLimit> wrongCodes = new HashMap<>();

  Rooms(HostSettings settings) {
    this.settings = settings;
  }

  synchronized Room create(RoomOptions options, String name, InetAddress from, Client client)
      throws Refusal {
    if (open.size() >= Limits.ROOMS) {
      throw new Refusal(
          Code.SERVER_FULL, "All " + Limits.ROOMS + " rooms are in use. Try again later.");
    }
    long own = open.values().stream().filter(entry -> entry.creator().equals(from)).count();
    if (own >= Limits.ROOMS_PER_ADDRESS && !from.isLoopbackAddress()) {
      throw new Refusal(
          Code.SERVER_FULL, "This device already has " + own + " rooms open. Try again later.");
    }
    String code = unusedCode();
    Room room = new Room(code, options, settings);
    // Seated first, because an empty room would be freed at once.
    room.join(name, "", client);
    open.put(code, new Entry(room, from));
    return room;
  }

  private String unusedCode() {
    StringBuilder code = new StringBuilder();
    random
        .ints(CODE_LENGTH, 0, CODE_ALPHABET.length())
        .forEach(index -> code.append(CODE_ALPHABET.charAt(index)));
    return open.containsKey(code.toString()) ? unusedCode() : code.toString();
  }

  /**
   * Returns the room with this code. After too many wrong codes, an address is refused even a right
   * one.
   */
  synchronized Room find(String code, InetAddress from) throws Refusal {
    RateLimit misses =
        wrongCodes.computeIfAbsent(
            from,
            unused ->
                new RateLimit(
                    Limits.WRONG_CODE_BURST, Limits.WRONG_CODE_INTERVAL, settings.ticker()));
    if (misses.isSpent()) {
      throw new Refusal(Code.TOO_FAST, "Too many wrong codes. Wait a few seconds.");
    }
    Entry entry = open.get(code);
    if (entry == null) {
      misses.count();
      throw new Refusal(
          Code.NO_ROOM,
          "There is no room with that code. Check its "
              + CODE_LENGTH
              + " letters, or ask for the link. A room closes when everyone has left.");
    }
    return entry.room();
  }

  /**
   * Reconnects a player. A wrong code and a wrong token get the same error, so that codes cannot be
   * probed.
   */
  synchronized Room resume(String code, String token, Client client) throws Refusal {
    Entry entry = open.get(code);
    if (entry == null || !entry.room().resume(token, client)) {
      throw new Refusal(
          Code.NO_SEAT,
          "Your seat is gone: the room closed while you were away, or the server was restarted. Ask for a new link, or create a room.");
    }
    return entry.room();
  }

  /**
   * Frees a seat. A wrong code and a wrong token are both ignored, so that codes cannot be probed.
   */
  void free(String code, String token) throws Refusal {
    Entry entry = open.get(code);
    if (entry != null) {
      entry.room().free(token);
    }
  }

  void beat() {
    open.values().forEach(entry -> entry.room().beat());
  }

  /** Lets the next group of rooms tell their players what has changed, and frees the idle ones. */
  void update() {
    int group = updates.incrementAndGet();
    open.forEach(
        (code, entry) -> {
          if ((code.hashCode() - group) % GROUPS == 0) {
            entry.room().update();
            if (entry.room().closeIfIdle()) {
              open.remove(code);
            }
          }
        });
    synchronized (this) {
      wrongCodes.values().removeIf(RateLimit::isRested);
    }
  }
}
