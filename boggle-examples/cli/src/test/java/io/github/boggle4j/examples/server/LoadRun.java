package io.github.boggle4j.examples.server;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Starts a server in its own JVM, plays 200 rooms of 8 on it over loopback, and reports how soon
 * guesses were answered. The one argument is the seconds of guessing: 170 unless given, which is
 * nearly a whole round. The exit status is 1 if a guess or a round's results were lost.
 */
public final class LoadRun {
  private static final int ROOMS = 200;
  private static final int PLAYERS = 8;
  private static final int MAX_SECONDS = 170;
  private static final long SECOND = 1_000_000_000;

  /** Without a thread pool, which would take the processor from the server. */
  private final HttpClient http = HttpClient.newBuilder().executor(Runnable::run).build();

  private final List<Bot> bots = new ArrayList<>();
  private final Queue<Long> latencies = new ConcurrentLinkedQueue<>();
  private final AtomicInteger accepted = new AtomicInteger();
  private final AtomicInteger faults = new AtomicInteger();
  private final CountDownLatch results = new CountDownLatch(ROOMS * PLAYERS);
  private final CountDownLatch definitions = new CountDownLatch(ROOMS * PLAYERS);
  private final Random random = new Random(1);

  private LoadRun() {}

  public static void main(String[] args) throws Exception {
    int seconds = args.length == 0 ? MAX_SECONDS : Integer.parseInt(args[0]);
    if (seconds < 1 || seconds > MAX_SECONDS) {
      throw new IllegalArgumentException("the run lasts 1 to " + MAX_SECONDS + " seconds");
    }
    boolean complete;
    try (ServerProcess server = new ServerProcess("--port", "0")) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      LoadRun run = new LoadRun();
      run.fillRooms(server.awaitPort());
      run.guessFor(seconds);
      complete = run.report(seconds);
    }
    System.exit(complete ? 0 : 1);
  }

  private void fillRooms(int port) throws Exception {
    for (int room = 0; room < ROOMS; room++) {
      Bot creator = new Bot(port);
      creator.send("type", "create", "name", "P0", "mode", "classic", "rule", "cancel");
      String code = creator.room.get(1, TimeUnit.MINUTES);
      bots.add(creator);
      for (int player = 1; player < PLAYERS; player++) {
        Bot guest = new Bot(port);
        guest.send("type", "join", "name", "P" + player, "room", code);
        guest.room.get(1, TimeUnit.MINUTES);
        bots.add(guest);
      }
    }
    for (int first = 0; first < bots.size(); first += PLAYERS) {
      bots.get(first).send("type", "start");
      Board board = bots.get(first).board.get(1, TimeUnit.MINUTES);
      List<ScoredWord> words = Challenge.of(GameMode.CLASSIC, board, Language.english()).words();
      bots.subList(first, first + PLAYERS).forEach(bot -> bot.words = words);
    }
    Collections.shuffle(bots, random);
  }

  /** Keeps to a fixed timetable, and counts from when a guess was due, so no stall is hidden. */
  private void guessFor(int seconds) {
    long start = System.nanoTime();
    for (int i = 0; i < seconds * bots.size(); i++) {
      long due = start + i * SECOND / bots.size();
      while (due - System.nanoTime() > 0) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
      bots.get(i % bots.size()).guess(due);
    }
  }

  /** Makes the server load WordNet while its heap is at its fullest. */
  private boolean defineWords() throws InterruptedException {
    bots.forEach(bot -> bot.send("type", "define", "word", bot.anyWord()));
    return definitions.await(1, TimeUnit.MINUTES);
  }

  private boolean report(int seconds) throws InterruptedException {
    boolean wholeRound = seconds == MAX_SECONDS;
    // A short run ends before its rounds do, and this only lets the last answers arrive.
    boolean ended = results.await(wholeRound ? 60 : 3, TimeUnit.SECONDS) && defineWords();
    long[] sorted = latencies.stream().mapToLong(Long::longValue).sorted().toArray();
    int sent = seconds * bots.size();
    System.out.printf(
        Locale.ROOT,
        "%d rooms of %d, %d s: %d guesses, %d accepted, %d lost; %d errors or closed sockets%n"
            + "p50 %.1f ms, p99 %.1f ms, slowest %.1f ms; %d players got results, %d a definition%n",
        ROOMS,
        PLAYERS,
        seconds,
        sent,
        accepted.get(),
        sent - sorted.length,
        faults.get(),
        millis(sorted, 0.5),
        millis(sorted, 0.99),
        millis(sorted, 1),
        bots.size() - results.getCount(),
        bots.size() - definitions.getCount());
    return sent == sorted.length && faults.get() == 0 && (ended || !wholeRound);
  }

  private static double millis(long[] sorted, double share) {
    return sorted.length == 0
        ? Double.NaN
        : sorted[(int) Math.ceil(share * sorted.length) - 1] / 1e6;
  }

  private final class Bot {
    final CompletableFuture<String> room = new CompletableFuture<>();
    final CompletableFuture<Board> board = new CompletableFuture<>();
    final Queue<Long> dueTimes = new ConcurrentLinkedQueue<>();
    final WebSocket socket;
    List<ScoredWord> words;

    Bot(int port) {
      socket = JsonSocket.open(http, port, "/v1/play", this::receive);
    }

    void send(Object... fields) {
      socket.sendText(JsonSocket.object(fields).toString(), true).join();
    }

    String anyWord() {
      return words.isEmpty() ? "none" : words.get(random.nextInt(words.size())).word();
    }

    /** Half of the guesses are words of the board, and half are those words backwards. */
    void guess(long due) {
      String word = anyWord();
      dueTimes.add(due);
      if (!socket.isOutputClosed()) {
        String guess = random.nextBoolean() ? word : new StringBuilder(word).reverse().toString();
        send("type", "guess", "word", guess);
      }
    }

    private void receive(JsonNode message) {
      switch (message.path("type").asText()) {
        case "welcome" -> room.complete(message.path("room").asText());
        case "round" -> {
          List<Tile> tiles = new ArrayList<>();
          message.at("/board/tiles").forEach(letters -> tiles.add(Tile.of(letters.asText())));
          board.complete(Board.of(4, 4, tiles));
        }
        case "verdict" -> {
          long latency = System.nanoTime() - dueTimes.remove();
          String outcome = message.path("outcome").asText();
          if (!outcome.equals("over")) {
            latencies.add(latency);
          }
          if (outcome.equals("accepted")) {
            accepted.incrementAndGet();
          }
        }
        case "results" -> results.countDown();
        case "definition" -> definitions.countDown();
        case "error", "closed" -> {
          if (faults.getAndIncrement() == 0) {
            System.err.println("first fault: " + message);
          }
        }
        default -> {}
      }
    }
  }
}
