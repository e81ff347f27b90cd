package io.github.boggle4j.examples.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A proxy on loopback, in front of a test's server, that goes wrong when it is told to. */
final class BadNetwork implements AfterEachCallback {
  /** What becomes of the traffic. */
  enum Condition {
    WORKING,
    /** Nothing passes and nothing is closed. A connection that lost bytes stays silent for good. */
    SILENT,
    /** The page loads, but a WebSocket's handshake gets no answer. */
    SOCKETS_HANG,
    /** The server's answers wait until the network works again. */
    ANSWERS_DELAYED,
    /** All passes but the server's welcome, which closes its connection. */
    WELCOME_LOST,
    /** Every connection is closed at once. */
    DOWN
  }

  private final int serverPort;
  private final ServerSocket listener;
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile Condition condition = Condition.WORKING;

  BadNetwork(TestServer host) {
    serverPort = host.server.port();
    try {
      listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    threads.execute(this::accept);
  }

  String url() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  void become(Condition next) throws IOException {
    condition = next;
    if (next == Condition.DOWN) {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        sockets.add(client);
        if (condition == Condition.DOWN) {
          client.close();
          continue;
        }
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
        sockets.add(server);
        AtomicBoolean dead = new AtomicBoolean();
        threads.execute(() -> carry(client, server, dead, false));
        threads.execute(() -> carry(server, client, dead, true));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private void carry(Socket from, Socket to, AtomicBoolean dead, boolean answers) {
    byte[] buffer = new byte[16_384];
    try {
      to.setTcpNoDelay(true);
      for (int size; (size = from.getInputStream().read(buffer)) >= 0; ) {
        String text = new String(buffer, 0, size, UTF_8);
        if (condition == Condition.WELCOME_LOST && text.contains("{\"type\":\"welcome\"")) {
          break;
        }
        boolean handshake = text.startsWith("GET /v1/play");
        if (condition == Condition.SILENT || (condition == Condition.SOCKETS_HANG && handshake)) {
          dead.set(true);
        }
        Patience.until(() -> !answers || condition != Condition.ANSWERS_DELAYED);
        if (!dead.get()) {
          to.getOutputStream().write(buffer, 0, size);
        }
      }
      if (!dead.get() && condition != Condition.SILENT) {
        to.close();
      }
    } catch (Exception broken) {
      // The other end finds out as it would on a real network: by waiting in vain.
    }
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    listener.close();
    become(Condition.DOWN);
    threads.shutdownNow();
  }
}
