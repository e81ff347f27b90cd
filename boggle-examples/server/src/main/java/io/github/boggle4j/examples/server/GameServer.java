package io.github.boggle4j.examples.server;

import io.github.boggle4j.examples.server.Refusal.Code;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinBindException;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;

/** The multiplayer server: one page and one WebSocket. Its rooms live in memory. */
public final class GameServer implements AutoCloseable {
  private static final long UPDATE_MILLIS = 50;

  private final HostSettings settings;
  private final List<String> lanAddresses;
  private final Rooms rooms;
  private final Map<Session, Connection> connections = new ConcurrentHashMap<>();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Javalin javalin;

  private GameServer(HostSettings settings) throws IOException {
    this.settings = settings;
    this.lanAddresses = settings.lan() ? LanAddresses.find() : List.of();
    this.rooms = new Rooms(settings);
    this.javalin = Javalin.create(this::configure);
  }

  /**
   * Starts a server, which keeps the JVM alive until it is closed.
   *
   * @throws IOException if the port cannot be had
   */
  public static GameServer start(HostSettings settings) throws IOException {
    GameServer server = new GameServer(settings);
    try {
      server.javalin.start(settings.lan() ? "0.0.0.0" : "127.0.0.1", settings.port());
    } catch (JavalinBindException e) {
      server.close();
      throw new IOException("port " + settings.port() + " is taken or not allowed", e);
    }
    server.repeat(server.rooms::update, UPDATE_MILLIS);
    server.repeat(server.rooms::beat, Limits.HEARTBEAT.toMillis());
    server.repeat(server::ping, Limits.PING_INTERVAL.toMillis());
    return server;
  }

  /** Returns the port that the server listens on. */
  public int port() {
    return javalin.port();
  }

  /** Returns where other devices may find the page, the likeliest first; none on loopback. */
  public List<String> lanUrls() {
    return lanAddresses.stream().map(address -> "http://" + address + ":" + port()).toList();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(Limits.MESSAGE_BYTES);
          sockets.setMaxBinaryMessageSize(Limits.MESSAGE_BYTES);
          sockets.setIdleTimeout(Limits.PING_INTERVAL.multipliedBy(3));
        });
    config.jetty.modifyServletContextHandler(GameServer::refuseCompression);
    Page page = new Page(settings);
    config.routes.before(OriginGuard::checkHost);
    config.routes.get("/", request -> page.serve(request, "rooms", "index.html"));
    config.routes.get(
        "/assets/{file}", request -> page.serve(request, "rooms", request.pathParam("file")));
    config.routes.get(
        "/shared/{file}", request -> page.serve(request, "shared", request.pathParam("file")));
    config.routes.wsBeforeUpgrade("/v1/play", OriginGuard::checkSocket);
    config.routes.ws("/v1/play", this::listen);
  }

  /**
   * Disables WebSocket compression. Browsers request it, and it costs about 110 KB of native memory
   * per socket.
   */
  private static void refuseCompression(ServletContextHandler context) {
    context.addEventListener(
        new ServletContextListener() {
          @Override
          public void contextInitialized(ServletContextEvent event) {
            WebSocketServerComponents.getWebSocketComponents(context)
                .getExtensionRegistry()
                .unregister("permessage-deflate");
          }
        });
  }

  private void listen(WsConfig events) {
    events.onConnect(this::open);
    events.onMessage(socket -> with(socket, client -> client.onMessage(socket.message())));
    // The protocol has no binary messages, so one is as malformed as an empty text.
    events.onBinaryMessage(socket -> with(socket, client -> client.onMessage("")));
    events.onPong(socket -> with(socket, Connection::onPong));
    events.onClose(
        socket -> {
          with(socket, Connection::onClose);
          connections.remove(socket.session);
        });
  }

  private void open(WsContext socket) {
    Outbox outbox = new Outbox(socket.session);
    if (connections.size() >= Limits.CONNECTIONS) {
      outbox.dismiss(new Refusal(Code.SERVER_FULL, "The server is full. Try again later."));
    } else if (socket.session.getRemoteSocketAddress() instanceof InetSocketAddress remote) {
      InetAddress address = remote.getAddress();
      // A link to localhost would be of no use on a friend's phone.
      String inviteOrigin =
          address.isLoopbackAddress() && !lanAddresses.isEmpty()
              ? lanUrls().get(0)
              : "http://" + socket.header("Host");
      connections.put(
          socket.session, new Connection(outbox, address, inviteOrigin, rooms, settings));
    }
  }

  private void with(WsContext socket, Consumer<Connection> action) {
    Connection connection = connections.get(socket.session);
    if (connection != null) {
      reportingFaults(() -> action.accept(connection));
    }
  }

  void ping() {
    connections.values().forEach(Connection::ping);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own faults.
  private void repeat(Runnable task, long millis) {
    timer.scheduleWithFixedDelay(
        () -> reportingFaults(task), millis, millis, TimeUnit.MILLISECONDS);
  }

  /**
   * Runs a task, and passes any exception to the uncaught-exception handler. Javalin and the
   * executor would swallow it, and the executor would stop repeating the task.
   */
  private static void reportingFaults(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException fault) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }
  }

  /** Stops the server, and loses its rooms. */
  @Override
  public void close() {
    timer.shutdownNow();
    javalin.stop();
  }
}
