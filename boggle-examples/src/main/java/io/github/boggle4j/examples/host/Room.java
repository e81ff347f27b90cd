package io.github.boggle4j.examples.host;

import io.github.boggle4j.examples.deal.Deal;
import io.github.boggle4j.examples.deal.Dealer;
import io.github.boggle4j.examples.host.Refusal.Code;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.Standing;
import io.github.boggle4j.time.Urgency;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Some players and their series of rounds. It has no owner: any player starts the next round.
 *
 * <p>One lock guards a room, and messages are queued under it so that they arrive in order.
 */
final class Room {
  private final String code;
  private final RoomOptions options;
  private final HostSettings settings;
  private final List<Player> players = new ArrayList<>();
  private List<Standing> totals = List.of();
  private @Nullable Match match;
  private int round;

  /** True from a round's start until its results are sent. */
  private boolean playing;

  private Urgency announcedUrgency = Urgency.CALM;
  private boolean playersChanged;
  private long lastActive;
  private boolean closed;

  Room(String code, RoomOptions options, HostSettings settings) {
    this.code = code;
    this.options = options;
    this.settings = settings;
    this.lastActive = settings.ticker().nanos();
  }

  synchronized void join(String name, Outbox outbox, String origin) throws Refusal {
    update();
    if (closed) {
      throw new Refusal(Code.NO_ROOM, "That room has closed.");
    }
    if (players.size() >= Limits.PLAYERS) {
      throw new Refusal(Code.ROOM_FULL, "The room is full: it seats " + Limits.PLAYERS + ".");
    }
    if (players.stream().anyMatch(player -> player.isCalled(name))) {
      throw new Refusal(Code.NAME_TAKEN, "Someone in the room has that name. Pick another.");
    }
    Player player = new Player(name, settings.ticker());
    players.add(player);
    if (match != null && playing) {
      match.join(name);
    }
    lastActive = settings.ticker().nanos();
    seat(player, outbox, origin);
  }

  /** Returns false if the token is nobody's. */
  synchronized boolean resume(String token, Outbox outbox, String origin) {
    update();
    Optional<Player> owner = players.stream().filter(player -> player.answersTo(token)).findAny();
    owner.ifPresent(player -> seat(player, outbox, origin));
    return owner.isPresent();
  }

  private void seat(Player player, Outbox outbox, String origin) {
    player.connect(outbox);
    player.send(Messages.welcome(code, options, player, Invite.to(code, origin)));
    showMatch(player);
    playersChanged = true;
  }

  private void showMatch(Player player) {
    if (match == null || !player.isConnected()) {
      return;
    }
    if (playing) {
      player.send(Messages.round(round, match, player));
      player.send(Messages.clock(match));
    } else {
      player.send(Messages.results(round, match, totals, player));
    }
  }

  synchronized void start(Outbox from) throws Refusal {
    playerAt(from);
    update();
    if (playing) {
      throw new Refusal(Code.WRONG_TIME, "The round has already started.");
    }
    if (round == Limits.ROUNDS) {
      throw new Refusal(
          Code.WRONG_TIME, "A room plays at most " + Limits.ROUNDS + " rounds. Create a new one.");
    }
    players.removeIf(Player::isGone);
    List<String> names = players.stream().map(Player::name).toList();
    totals = totals.stream().filter(total -> names.contains(total.player())).toList();
    Challenge challenge = nextDeal().challenge();
    match = Match.start(challenge, options.rule(), names, settings.ticker());
    round++;
    playing = true;
    announcedUrgency = match.urgency();
    lastActive = settings.ticker().nanos();
    playersChanged = true;
    for (Player player : players) {
      player.setWordCount(0);
      showMatch(player);
    }
  }

  private Deal nextDeal() {
    Dealer dealer = settings.dealer();
    GameMode mode = settings.houseRules().apply(options.mode());
    return options.daily() && round == 0
        ? dealer.daily(mode)
        : dealer.roll(mode, dealer.usualLevel(), ThreadLocalRandom.current().nextLong());
  }

  synchronized void guess(Outbox from, Request request) throws Refusal {
    Player player = playerAt(from);
    if (match == null || !match.players().contains(player.name())) {
      throw new Refusal(Code.WRONG_TIME, "Wait for the round to start.");
    }
    Verdict verdict =
        request.has("path")
            ? match.guess(player.name(), request.path(match.challenge()))
            : match.guess(player.name(), request.word());
    if (verdict.isAccepted()) {
      player.setWordCount(player.wordCount() + 1);
      playersChanged = true;
    }
    player.send(Messages.verdict(verdict));
  }

  /** Returns whether a word is one of those that the last round's results show to everyone. */
  synchronized boolean hasRevealed(String word) throws Refusal {
    if (match == null || playing) {
      throw new Refusal(Code.WRONG_TIME, "Definitions come at the end of a round.");
    }
    return match.challenge().words().stream().anyMatch(listed -> listed.word().equals(word));
  }

  synchronized void leave(Outbox from) throws Refusal {
    playerAt(from).leave();
    playersChanged = true;
  }

  synchronized void disconnect(Outbox outbox) {
    players.stream().filter(player -> player.uses(outbox)).forEach(Player::disconnect);
    playersChanged = true;
  }

  private Player playerAt(Outbox outbox) throws Refusal {
    return players.stream()
        .filter(player -> player.uses(outbox))
        .findAny()
        .orElseThrow(() -> new Refusal(Code.NO_SEAT, "You are no longer in this room."));
  }

  /** Tells the players what has changed. Word counts wait for this, so that several go as one. */
  synchronized void update() {
    if (match == null) {
      // Later, a seat is kept until the next round, so that nobody inherits its name and words.
      playersChanged |= players.removeIf(Player::isGone);
    } else if (playing && match.isOver()) {
      playing = false;
      totals = Standing.totals(List.of(totals, match.standings()));
      players.forEach(this::showMatch);
    } else if (playing && match.urgency() != announcedUrgency) {
      announcedUrgency = match.urgency();
      broadcast(Messages.clock(match));
    }
    if (playersChanged) {
      playersChanged = false;
      broadcast(Messages.players(players));
    }
  }

  private void broadcast(String message) {
    players.forEach(player -> player.send(message));
  }

  /** Closes the room if it is deserted or idle, and returns whether it did. */
  synchronized boolean closeIfIdle() {
    closed =
        players.stream().allMatch(Player::isGone)
            || settings.ticker().nanos() - lastActive >= Limits.IDLENESS.toNanos();
    if (closed) {
      Refusal reason = new Refusal(Code.ROOM_CLOSED, "The room closed because nobody played.");
      players.forEach(player -> player.dismiss(reason));
    }
    return closed;
  }
}
