package io.github.boggle4j.examples.server;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.HouseRules;
import io.github.boggle4j.examples.definitions.Definitions;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.language.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A server on a free loopback port, with a known board and a clock that the test moves. */
final class TestServer implements AfterEachCallback {
  static final Board BOARD = Board.parse("cats/dogr/enia/plme");
  static final LocalDate TODAY = LocalDate.of(2027, 1, 31);

  /** Stands in for an offensive word. */
  static final String HIDDEN = "goat";

  private static final Definitions DEFINITIONS = new Definitions();

  /** The boards that the server rolled, for which {@link #board} is put in. */
  final List<Board> rolled = Collections.synchronizedList(new ArrayList<>());

  /** What every round is played on. */
  volatile Board board = BOARD;

  private final AtomicLong nanos = new AtomicLong();
  private final HttpClient http = HttpClient.newHttpClient();
  private final List<TestClient> clients = new ArrayList<>();

  final HostSettings settings;
  final GameServer server;

  TestServer() {
    this(Language.english());
  }

  TestServer(Language language) {
    Dealer dealer =
        new Dealer(language, new HouseRules(same -> same, this::onKnownBoard), () -> TODAY);
    settings = new HostSettings(false, 0, dealer, mode -> mode, "", DEFINITIONS::of, nanos::get);
    try {
      server = GameServer.start(settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Challenge onKnownBoard(Challenge dealt) {
    rolled.add(dealt.board());
    return Challenge.of(dealt.mode(), board, dealt.language()).withHiddenWords(HIDDEN::equals);
  }

  String url() {
    return "http://127.0.0.1:" + server.port();
  }

  void advance(Duration time) {
    nanos.addAndGet(time.toNanos());
  }

  void endRound() {
    advance(Duration.ofMinutes(3));
  }

  TestClient connect() {
    TestClient client = new TestClient(http, server.port());
    clients.add(client);
    return client;
  }

  TestClient create(String name, String rule) {
    return connect().send("create", "name", name, "mode", "classic", "rule", rule).seated();
  }

  TestClient join(String name, TestClient friend) {
    return connect().send("join", "name", name, "room", friend.room).seated();
  }

  TestClient resume(TestClient earlier) {
    return connect().send("resume", "room", earlier.room, "token", earlier.token);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    clients.forEach(TestClient::drop);
    server.close();
  }
}
